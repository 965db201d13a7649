// Adds a mesh's own cameras, lights and marked empties to its level's plan. Where both speak, the level file wins.
import { readFlag, sceneIn } from '../../../formats/glb';
import { lightsIn } from '../../../formats/gltf/lamps';
import { placedIn, type PlacedPrimitive } from '../../../formats/gltf/placed';
import { quoted } from '../../../formats/importing/faults';
import type { MeshSource } from '../../../formats/openMesh';
import { only } from '../../../math/records';
import type { Zone } from '../../../schema/fields';
import type { CameraPlan, LevelPlan } from '../../../schema/level';
import { objectPlan } from '../../../schema/objects';
import { facingOf, viewOf, zoneOf } from './geometry';
import { readProperties, refusal, type CustomProperties, type Owner } from './properties';

const OBJECT_TYPES: string[] = objectPlan.def.options.map(({ shape }) => shape.type.def.values[0]);
const TYPES = ['spawn', 'enemy', 'zone', 'darkZone', 'trigger', ...OBJECT_TYPES];
/** The keys of a level file that the scene's own properties may give. */
const SCENE_KEYS = ['title', 'step', 'weather', 'water', 'sound', 'chart', 'lighting'] as const;
/** Add-ons leave properties of their own on cameras and lights, so only these are read. */
const CAMERA_KEYS = ['id', 'target', 'fov', 'roll', 'zones'];
const LAMP_KEYS = ['colour', 'power', 'radius', 'flicker', 'glow'];
const MOON_KEYS = ['colour', 'power'];
/** glTF does not carry Blender's world light. Without this, whatever no lamp faces would be black. */
const DIM_WORLD = { colour: '#d8e4ff', power: 0.03 };

type List = 'enemies' | 'objects' | 'triggers' | 'cameras';

export class Furnisher {
  readonly plan: LevelPlan;
  readonly warnings: string[] = [];
  /** Whose properties each added row came from. */
  readonly owners = new Map<object, Owner>();
  /** Those that are still to be given zones. */
  readonly unzoned: CameraPlan[] = [];
  private readonly placed: PlacedPrimitive[];

  /** `written` is the level file's JSON, and `given` is its plan. */
  constructor(
    private readonly levelId: string,
    written: object,
    private readonly given: LevelPlan,
    private readonly source: MeshSource,
  ) {
    this.plan = structuredClone(given);
    this.placed = source.document ? placedIn(source.document, given.scale) : [];
    this.readScene(written);
    for (const each of this.placed) if (!each.camera && !each.light) this.addEmpty(each);
    for (const each of this.placed) if (each.camera) this.addCamera(each);
    this.addLights();
    const first = Object.values(this.plan.spawns).at(0);
    if (first && Object.keys(given.spawns).length === 0) this.plan.spawns = { default: first, ...this.plan.spawns };
  }

  private readScene(written: object): void {
    const { document } = this.source;
    const wanted = SCENE_KEYS.filter((key) => !(key in written));
    const keys = only({ ...(document && sceneIn(document)?.getExtras()) }, wanted);
    const level = readProperties(
      { file: this.source.file, what: 'the scene' },
      { level: (own) => own, depth: 0 },
      keys,
    );
    Object.assign(this.plan, only(level, Object.keys(keys)));
  }

  private addEmpty(empty: PlacedPrimitive): void {
    const { type: written, ...properties } = empty.properties;
    if (typeof written !== 'string') return;
    const type = TYPES.find((each) => each.toLowerCase() === written.trim().toLowerCase());
    if (empty.hasMesh && type) this.warn(empty, `only an empty can have the type ${type}, so this is scenery`);
    if (empty.hasMesh) return;
    if (!type) return this.warn(empty, `its type ${quoted(written)} is none of ${TYPES.join(', ')}`);

    const own = Object.fromEntries(Object.entries(properties).filter(([key]) => !key.startsWith('_')));
    const keys = { id: empty.id, position: empty.position, facing: facingOf(empty), ...own };
    if (type === 'spawn') this.addSpawn(empty, keys);
    else if (type === 'enemy') this.addRow(empty, 'enemies', keys);
    else if (type === 'darkZone') this.plan.darkZones.push(zoneOf(empty));
    else if (type === 'trigger') this.addRow(empty, 'triggers', { id: empty.id, zone: zoneOf(empty), ...own });
    else if (type === 'zone') this.checkZone(empty);
    else this.addRow(empty, 'objects', { type, ...(type === 'teleporter' && { level: this.levelId }), ...keys });
  }

  private addSpawn(empty: PlacedPrimitive, { id, ...keys }: CustomProperties): void {
    const name = String(id);
    const slot = { level: (own: CustomProperties): CustomProperties => ({ spawns: { spawn: own } }), depth: 2 };
    const { spawn } = readProperties(this.ownerOf(empty), slot, keys).spawns;
    if (Object.hasOwn(this.given.spawns, name)) return;
    if (Object.hasOwn(this.plan.spawns, name)) throw refusal(this.ownerOf(empty), `id: "${name}" is used twice`);
    this.plan.spawns = { ...this.plan.spawns, [name]: spawn };
  }

  private addRow<Name extends List>(
    from: PlacedPrimitive,
    list: Name,
    keys: CustomProperties,
  ): LevelPlan[Name][number] | undefined {
    const slot = {
      level: (own: CustomProperties): CustomProperties => ({ [list]: [this.withOwnLevel(own)] }),
      depth: 2,
    };
    const [row] = readProperties(this.ownerOf(from), slot, keys)[list];
    if (this.given[list].some(({ id }) => id === row.id)) return undefined;
    (this.plan[list] as object[]).push(row);
    this.owners.set(row, this.ownerOf(from));
    return row;
  }

  /** A mesh does not know its level's id, so a teleport that names no level stays in this one. */
  private withOwnLevel(keys: CustomProperties): CustomProperties {
    if (!Array.isArray(keys.actions)) return keys;
    const filled = (action: CustomProperties | null): CustomProperties | null =>
      action?.do === 'teleport' ? { level: this.levelId, ...action } : action;
    return { ...keys, actions: keys.actions.map(filled) };
  }

  private addCamera(placed: PlacedPrimitive): void {
    const { name, camera, properties, position } = placed;
    if (camera?.getType() !== 'perspective') return this.warn(placed, 'an orthographic camera is not used');
    const zones = this.zonesOf(name);
    const isZoned = zones.length > 0 || 'zones' in properties;
    const row = this.addRow(placed, 'cameras', {
      id: placed.id,
      ...viewOf(placed),
      ...(readFlag(properties.follow) && { target: undefined }),
      zones: isZoned ? zones : [{ from: position, to: position }],
      ...only(properties, CAMERA_KEYS),
    });
    if (row && !isZoned) this.unzoned.push(row);
  }

  private zonesOf(camera: string): Zone[] {
    const isZone = ({ properties: { type } }: PlacedPrimitive): boolean => String(type).trim().toLowerCase() === 'zone';
    return this.placed.filter((each) => isZone(each) && cameraOf(each) === camera).map(zoneOf);
  }

  private checkZone(zone: PlacedPrimitive): void {
    const cameras = this.placed.filter(({ camera }) => camera).map(({ name }) => name);
    if (cameras.some((name) => name === cameraOf(zone))) return;
    throw refusal(
      this.ownerOf(zone),
      `camera: a zone must name a camera, or be its child; there are ${cameras.join(', ') || 'none'}`,
    );
  }

  private addLights(): void {
    for (const { from, isSun, keys } of lightsIn(this.placed, this.given.scale)) {
      const slot = isSun
        ? { level: (moon: CustomProperties): CustomProperties => ({ lighting: { moon } }), depth: 2 }
        : { level: (lamp: CustomProperties): CustomProperties => ({ lighting: { lamps: [lamp] } }), depth: 3 };
      const own = only(from.properties, isSun ? MOON_KEYS : LAMP_KEYS);
      const { lamps = [], moon } = readProperties(this.ownerOf(from), slot, { ...keys, ...own }).lighting ?? {};
      const lighting = (this.plan.lighting ??= { lamps: [], ambient: DIM_WORLD });
      lighting.lamps.push(...lamps);
      if (moon && lighting.moon) this.warn(from, 'a level has only one sun or moon, so this is not used');
      else if (moon) lighting.moon = moon;
    }
  }

  private ownerOf({ name }: PlacedPrimitive): Owner {
    return { file: this.source.file, what: `the object ${quoted(name)}` };
  }

  private warn(placed: PlacedPrimitive, text: string): void {
    this.warnings.push(refusal(this.ownerOf(placed), text).message);
  }
}

const cameraOf = ({ properties, parentName }: PlacedPrimitive): unknown => properties.camera ?? parentName;
