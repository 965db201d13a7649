import type { ItemRecipe } from '../../../src/kit/thing';
import type { ListedThings } from '../../catalogue';
import { book, ironCase, woodenCase } from './cases';
import * as fittings from './fittings';
import * as handles from './handles';

const listed = (recipe: ItemRecipe, about: string): ListedThings[string] => ({
  ...recipe,
  about: `${about}, for a [mechanism](mechanisms.md#models)`,
});

/** What mechanisms are made of. */
export const MECHANISM_THINGS: ListedThings = {
  'case-book': listed(book, 'An open ledger'),
  'case-iron': listed(ironCase, 'A painted iron box'),
  'case-wood': listed(woodenCase, 'A veneered cabinet'),
  'part-barrel': listed(fittings.barrel, "A music box's drum"),
  'part-bezel': listed(fittings.bezel, 'A brass ring for a dial'),
  'part-button': listed(handles.button, 'An ivory push'),
  'part-comb': listed(fittings.comb, "A music box's four teeth"),
  'part-cursor': listed(fittings.cursor, 'A red line for a scale'),
  'part-dial': listed(handles.dial, 'A brass dial with a pointer'),
  'part-float': listed(fittings.float, 'A toy boat'),
  'part-frame': listed(fittings.frame, 'A brass frame'),
  'part-fuse': listed(handles.fuse, 'A china fuse'),
  'part-gate': listed(handles.gate, "A sluice's board"),
  'part-grille': listed(fittings.grille, 'Cloth behind bars'),
  'part-hand': listed(handles.hand, "A clock's hand"),
  'part-key': listed(handles.windingKey, 'A winding key'),
  'part-knob': listed(handles.knob, 'A bakelite knob'),
  'part-lamp': listed(fittings.lamp, 'A pale glass dome'),
  'part-needle': listed(fittings.needle, "A gauge's needle"),
  'part-pin': listed(handles.pin, 'A steel pin'),
  'part-slider': listed(handles.slider, 'A brass stud'),
  'part-socket': listed(fittings.socket, 'A brass-rimmed hole'),
  'part-stamp': listed(handles.stamp, 'A rubber stamp'),
  'part-switch': listed(handles.toggle, "A switch's lever"),
  'part-switch-plate': listed(fittings.switchPlate, "A switch's china plate"),
  'part-wheel': listed(handles.wheel, 'A red handwheel'),
};
