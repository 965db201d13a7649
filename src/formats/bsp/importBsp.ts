// A Quake or Half-Life map, to a level as binary glTF.
import { refuseAt } from '../importing/faults';
import type { ImportJob, SourceFile } from '../importing/ImportJob';
import { BspFile } from './BspFile';
import { readEntities, type Entity } from './entities';
import { readFaces, type BspFace } from './faces';
import { floorProbes } from './floorProbes';
import { findSamples, Lightmap } from './Lightmap';
import { MapTextures, type MapTexture } from './MapTextures';
import { moverMarkers, startMarkers, STEP_UNITS, teleportMarkers, type MapMarker } from './markers';
import { isOnlyASpace, surfaceOf } from './surfaces';
import { writeMap, type Batch } from './writeMap';

const MOST_TITLE = 100;
/** Maps are far larger than our rooms, so the air is clearer. */
const AIR = { colour: '#0d1112', sight: 120 };

export interface ImportedMap {
  glb: Uint8Array;
  counts: { triangle: number; texture: number; marker: number };
}

export async function importBsp(job: ImportJob, source: SourceFile): Promise<ImportedMap> {
  const file = new BspFile(job.open(source));
  const entities = readEntities(file);
  const [world] = entities;
  const textures = new MapTextures(job, file, world.text('wad'));
  const { scenery, markers } = sortEntities(job, file, entities);

  const batches = batchesOf(scenery, textures);
  if (batches.length === 0) refuseAt(file.name)('it has no faces');
  job.budget.spend('materials', new Set(batches.map(({ name }) => name)).size, refuseAt(file.name));
  const images = new Map<number, MapTexture>();
  for (const { texture, look } of batches) {
    if (look !== 'unseen' && !images.has(texture)) images.set(texture, await textures.read(texture));
  }
  textures.warnOfMissing();

  const faces = batches.flatMap((batch) => batch.faces);
  const facesThat = (test: (batch: Batch) => boolean): BspFace[] =>
    batches.filter(test).flatMap((batch) => batch.faces);
  const glowing = new Set(facesThat(({ look }) => look !== 'plain' && look !== 'cutOut'));
  const glows = (face: BspFace): boolean => face.isSpecial || glowing.has(face);
  const lightmap = new Lightmap(file, await findSamples(job, file), faces, glows);
  const shaded = faces.filter((face) => !glows(face));

  const extras = {
    title:
      world
        .text('message')
        .replace(/\p{Cc}|\\n/gu, ' ')
        .trim()
        .slice(0, MOST_TITLE) || undefined,
    step: STEP_UNITS / file.dialect.unitsPerMetre,
    weather: { fog: AIR },
    probes: floorProbes(shaded.length > 0 ? shaded : faces, lightmap),
  };
  const triangle = faces.reduce((sum, { corners }) => sum + corners.length - 2, 0);
  return {
    glb: await writeMap({ batches, images, lightmap, markers, extras }),
    counts: { triangle, texture: images.size, marker: markers.length },
  };
}

/** Into what stands still, and what the game makes afresh. */
function sortEntities(
  { budget }: ImportJob,
  file: BspFile,
  entities: Entity[],
): { scenery: Map<Entity, BspFace[]>; markers: MapMarker[] } {
  const scenery = new Map<Entity, BspFace[]>();
  const markers = startMarkers(file, entities);
  const exits = new Map(
    entities.filter(({ kind }) => kind.startsWith('info_')).map((each) => [each.text('targetname'), each]),
  );
  exits.delete('');
  for (const entity of entities) {
    const faces = entity.model === undefined ? [] : readFaces(file, entity.model, entity.origin, budget);
    if (faces.length === 0) continue;
    const standIns =
      entity.kind === 'trigger_teleport'
        ? teleportMarkers(file, entity, faces, exits.get(entity.text('target')))
        : moverMarkers(file, entity, faces);
    if (standIns) markers.push(...standIns);
    else if (!isOnlyASpace(entity)) scenery.set(entity, faces);
  }
  return { scenery, markers };
}

function batchesOf(scenery: Map<Entity, BspFace[]>, textures: MapTextures): Batch[] {
  const batches = new Map<string, Batch>();
  for (const [entity, faces] of scenery) {
    for (const face of faces) {
      const { texture } = face;
      const name = textures.nameOf(texture);
      const surface = surfaceOf(name, entity);
      if (!surface) continue;
      const key = JSON.stringify([texture, surface]);
      const batch = batches.get(key) ?? { ...surface, name, texture, faces: [] };
      batch.faces.push(face);
      batches.set(key, batch);
    }
  }
  return [...batches.values()];
}
