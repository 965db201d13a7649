import type { PropGroup } from '../catalogue';
import { bed, trolley } from './beds';
import { boat } from './boats';
import { fence, seaWall, wall } from './boundaries';
import { facade } from './buildings/facade';
import { roof } from './buildings/roof';
import { filingCabinet, shelves } from './cabinets';
import { car } from './car';
import { gravestone } from './gravestone';
import { ground, manhole, pavement } from './ground';
import { anchor, bollard, lobsterPots, nets } from './harbour';
import { bath, dripStand, radiator, wheelchair } from './hospital';
import { chandelier, pendantLamp, sconce, streetLamp, wallLantern } from './lamps';
import { papers, rubble } from './litter';
import { rocks, tree, weeds } from './nature';
import { coatStand, deadPlant, piano } from './parlour';
import { bicycle, pole, postBox, sandbags, signpost, telephoneBox } from './roadside';
import { armchair, bench, chair, stool } from './seating';
import { seaweed } from './seaweed';
import { shore, slipway } from './shore';
import { crane, mast } from './skyline';
import { barrel, bins, boxes, sacks } from './stores';
import { counter, table } from './tables';
import { bottles, crockery, till, urn } from './tableware';
import { clock, lifebuoy, noticeBoard, painting, sign } from './wallHung';
import { wreck } from './wreck';

export const GENERAL_PROPS: PropGroup[] = [
  {
    title: 'Furniture',
    props: {
      armchair: { build: armchair, origin: 'floor', about: 'An upholstered armchair' },
      bench: { build: bench, origin: 'floor', about: 'Its seat is at 0.45' },
      chair: { build: chair, origin: 'floor', about: 'Its seat is at 0.45. It lies on its side with a `roll` of 90' },
      'coat-stand': { build: coatStand, origin: 'floor', about: 'A stand for coats' },
      counter: { build: counter, origin: 'floor', about: 'Its top is at 1' },
      'dead-plant': { build: deadPlant, origin: 'floor', about: 'A withered plant in its pot' },
      'filing-cabinet': { build: filingCabinet, origin: 'floor', about: 'An office cabinet' },
      piano: { build: piano, origin: 'floor', about: 'An upright piano' },
      shelves: { build: shelves, origin: 'floor', about: 'A rack of stores, or a bookcase' },
      stool: { build: stool, origin: 'floor', about: 'A tall stool' },
      table: { build: table, origin: 'floor', about: "Its top is at 0.75. A round one's `length` is its diameter" },
    },
  },
  {
    title: 'Tableware, stores and litter',
    props: {
      barrel: { build: barrel, origin: 'floor', about: 'A cask or an oil drum' },
      bins: { build: bins, origin: 'floor', about: 'Dustbins' },
      bottles: { build: bottles, origin: 'floor', about: 'A group of bottles' },
      boxes: { build: boxes, origin: 'floor', about: 'A stack of boxes, marked with `text`' },
      crockery: { build: crockery, origin: 'floor', about: 'For a table or a counter' },
      papers: { build: papers, origin: 'floor', about: 'Scattered over `length` by `depth` of floor' },
      rubble: { build: rubble, origin: 'floor', about: 'Scattered over `length` by `depth` of floor' },
      sacks: { build: sacks, origin: 'floor', about: 'A heap of sacks, marked with `text`' },
      seaweed: { build: seaweed, origin: 'floor', about: 'Scattered over `length` by `depth` of floor' },
      till: { build: till, origin: 'floor', about: 'A cash register' },
      urn: { build: urn, origin: 'floor', about: 'A tea urn' },
    },
  },
  {
    title: 'The ward',
    props: {
      bath: { build: bath, origin: 'floor', about: 'It lies along X' },
      bed: { build: bed, origin: 'floor', about: 'It lies along X' },
      'drip-stand': { build: dripStand, origin: 'floor', about: 'A stand for a drip' },
      radiator: { build: radiator, origin: 'wall', about: 'Its origin is at the foot of its wall' },
      trolley: { build: trolley, origin: 'floor', about: 'It lies along X' },
      wheelchair: { build: wheelchair, origin: 'floor', about: 'An empty wheelchair' },
    },
  },
  {
    title: 'On walls and ceilings',
    props: {
      chandelier: { build: chandelier, origin: 'ceiling', about: 'Its flames are a ring, `height` below its origin' },
      clock: { build: clock, origin: 'wall', about: '`length` is its diameter' },
      lifebuoy: { build: lifebuoy, origin: 'wall', about: 'A ring buoy' },
      nets: { build: nets, origin: 'wall', about: 'Their origin is their head rope' },
      'notice-board': { build: noticeBoard, origin: 'wall', about: 'A board of pinned papers' },
      painting: { build: painting, origin: 'wall', about: 'A framed picture' },
      'pendant-lamp': { build: pendantLamp, origin: 'ceiling', about: 'Its flame is at [0, -height - 0.06, 0]' },
      sconce: { build: sconce, origin: 'wall', about: 'Its flame is at [0, 0.12, 0.2]' },
      sign: {
        build: sign,
        origin: 'wall',
        about:
          '`board` and `hanging` have serifed capitals with a drop shade, gilt on a dark `colour` and black on a pale one; the origin of `hanging` is its bracket. `enamel` has bold capitals inside a border, on a chipped plate of `colour`. `stencil` is on planks of `colour`. `warning` has tall block capitals of `colour`, on white',
      },
      'wall-lantern': { build: wallLantern, origin: 'wall', about: 'Its flame is at [0, 0.3, 0.4]' },
    },
  },
  {
    title: 'Buildings and boundaries',
    props: {
      facade: {
        build: facade,
        origin: 'ground',
        about:
          "A whole building, shut up. Its front is at z = 0, it runs back by `depth`, and `height` is to the eaves. It grows to the least size that holds its doors and windows. `colour` renders a cottage or chapel, tints a mansion's stone, clads a shed in painted iron, and paints the woodwork of the others. A `mansion` leaves a doorway of 1.3 × 2.4 for a door object, 0.1 behind the origin",
      },
      fence: { build: fence, origin: 'floor', about: 'It runs along X' },
      roof: {
        build: roof,
        origin: 'ground',
        about: "It tops a house built on the grid, from the middle of its front wall's top",
      },
      'sea-wall': { build: seaWall, origin: 'top edge', about: 'It runs along X, and falls by `height`' },
      wall: {
        build: wall,
        origin: 'ground',
        about: 'A `gateway` leaves a doorway of 1 × 2.1 for a door object, 0.1 behind the origin',
      },
    },
  },
  {
    title: 'Ground and nature',
    props: {
      ground: { build: ground, origin: 'floor', about: 'A road runs along X, and grass ignores `colour`' },
      manhole: { build: manhole, origin: 'floor', about: 'A cover, to lay on a road' },
      pavement: { build: pavement, origin: 'floor', about: 'A raised footway' },
      rocks: { build: rocks, origin: 'ground', about: 'An outcrop' },
      shore: { build: shore, origin: 'top edge', about: 'It runs out by `depth` along +Z, and falls by `height`' },
      slipway: { build: slipway, origin: 'top edge', about: 'It runs out by `depth` along +Z, and falls by `height`' },
      tree: { build: tree, origin: 'ground', about: 'A single tree' },
      weeds: { build: weeds, origin: 'floor', about: 'A patch of weeds' },
    },
  },
  {
    title: 'Street and harbour',
    props: {
      anchor: { build: anchor, origin: 'floor', about: "A ship's anchor" },
      bicycle: { build: bicycle, origin: 'floor', about: 'It points along +Z' },
      boat: { build: boat, origin: 'floor', about: 'It points along +Z, and so does its `length`' },
      bollard: { build: bollard, origin: 'floor', about: 'A mooring post' },
      car: { build: car, origin: 'floor', about: 'It points along +Z, and its driver sits at -X' },
      crane: { build: crane, origin: 'floor', about: 'It suits a skyline beyond the walls' },
      gravestone: { build: gravestone, origin: 'ground', about: '`text` is its inscription' },
      'lobster-pots': { build: lobsterPots, origin: 'floor', about: 'A stack of pots' },
      mast: { build: mast, origin: 'floor', about: 'It suits a skyline beyond the walls' },
      pole: { build: pole, origin: 'floor', about: 'Its wires run `length` along +X, to the next pole' },
      'post-box': { build: postBox, origin: 'floor', about: 'A pillar box' },
      sandbags: { build: sandbags, origin: 'floor', about: 'A low wall of bags' },
      signpost: { build: signpost, origin: 'floor', about: '`text` is what it points to' },
      'street-lamp': { build: streetLamp, origin: 'floor', about: 'Its flame is at [0, height, 0]' },
      'telephone-box': { build: telephoneBox, origin: 'floor', about: 'A kiosk' },
      wreck: { build: wreck, origin: 'ground', about: 'Its hull stops bodies even where its planks are gone' },
    },
  },
];
