// A level made of somebody's own mesh: it keeps its colours, and gains a lightmap and probes.
import type { Atlas } from '../../formats/atlas';
import { InputError } from '../../formats/InputError';
import { addScaled, scale } from '../../math/vector';
import type { Lighting } from '../../schema/lighting';
import { linear, lookOf, reflectanceOf, shapingLight } from '../look';
import type { Pool } from '../pool';
import { rasterise } from '../rasterise';
import { CUT_OUT, trianglesOf, TWO_SIDED, type Rgb, type Triangles } from '../scene';
import { surveyLight } from '../survey';
import { bakeKey, partsHash } from './bakeKey';
import { LIGHT_BUDGET } from './budget';
import { facesOf } from './faces';
import { finishBake, type Bake } from './finishBake';
import { colourAt, emissionAt, type ImportedMaterial, type ImportedPart } from './importedPart';
import { uvsOf, type Geometry, type Grade } from './model';
import { unwrap, type ChartedFace } from './unwrap';

export interface LitPart extends Geometry, Pick<ImportedPart, 'material' | 'solid' | 'shootThrough'> {}

export interface MeshLevel extends Bake {
  /** One for each material and way of being collided with. */
  parts: LitPart[];
}

const MOST_TRIANGLES = 500_000;
/** Where a triangle's emission is sampled. */
const SPREAD = [
  [1 / 3, 1 / 3, 1 / 3],
  [2 / 3, 1 / 6, 1 / 6],
  [1 / 6, 2 / 3, 1 / 6],
  [1 / 6, 1 / 6, 2 / 3],
];
/** A glow is shown by lighting its surface's own colour, which cannot be done for black. */
const DARKEST_GLOWING = 0.02;

/** Glass and leaves stay one sheet. Anything else that is two-sided gets a back of its own, lit apart from its front. */
export const isSheet = ({ twoSided, blend }: ImportedMaterial): boolean => twoSided && blend !== 'opaque';

export const meshLevelKey = (parts: readonly ImportedPart[], lighting: Lighting | undefined): string =>
  bakeKey('meshLevel', partsHash(parts), lighting === undefined, lookOf(lighting), LIGHT_BUDGET);

/** `file` names the mesh in an InputError. */
export async function buildMeshLevel(
  file: string,
  parts: readonly ImportedPart[],
  lighting: Lighting | undefined,
  grade: Grade,
  pool: Pool,
): Promise<MeshLevel> {
  const count = parts.reduce((sum, { indices }) => sum + indices.length / 3, 0);
  if (count > MOST_TRIANGLES)
    throw new InputError(file, `it has ${count} triangles; at most ${MOST_TRIANGLES} can be lit`);
  const plain = facesOf(parts.map((part) => ({ ...part, hasBack: part.material.twoSided && !isSheet(part.material) })));
  if (plain.length === 0) throw new InputError(file, 'none of its triangles has any area');

  const { faces, atlas, texelsPerMetre } = unwrap(plain, LIGHT_BUDGET, grade.lightDetail);
  const triangles = trianglesOfFaces(faces, parts);
  const { reflectance, opacity, ownLight } = readColours(faces, parts, triangles, atlas, lighting === undefined);
  const { lights, sky } = lookOf(lighting);
  const survey = await surveyLight(
    { triangles, atlas, texelSize: 1 / texelsPerMetre, opacity, lights, sky },
    grade,
    pool,
  );
  return {
    ...(await finishBake(survey, { reflectance, ownLight }, lighting, pool)),
    parts: litParts(faces, parts, atlas),
  };
}

const trianglesOfFaces = (faces: readonly ChartedFace[], parts: readonly ImportedPart[]): Triangles =>
  trianglesOf(
    faces.map(({ corners, normals, texels, cell, vertices, ...face }) => {
      const part = parts[face.part];
      const flags = (isSheet(part.material) ? TWO_SIDED : 0) | (part.material.blend === 'opaque' ? 0 : CUT_OUT);
      const emission = SPREAD.reduce<Rgb>(
        (sum, weights) => addScaled(sum, emissionAt({ part, vertices, weights }), 1 / SPREAD.length),
        [0, 0, 0],
      );
      return { positions: corners.flat(), normals: normals.flat(), texels, indices: [0, 1, 2], cell, flags, emission };
    }),
  );

function readColours(
  faces: readonly ChartedFace[],
  parts: readonly ImportedPart[],
  triangles: Triangles,
  atlas: Atlas,
  isUnlit: boolean,
): { reflectance: Float32Array; opacity: Uint8Array; ownLight: Float32Array } {
  const raster = rasterise({ atlas, triangles }, [0, atlas.height]);
  const reflectance = new Float32Array(raster.triangles.length * 3);
  const ownLight = new Float32Array(reflectance.length);
  const opacity = new Uint8Array(raster.triangles.length);
  raster.triangles.forEach((triangle, texel) => {
    if (triangle < 0) return;
    const [u, v] = [raster.weights[texel * 2], raster.weights[texel * 2 + 1]];
    const point = { part: parts[faces[triangle].part], vertices: faces[triangle].vertices, weights: [1 - u - v, u, v] };
    const colour = colourAt(point);
    const { normals } = faces[triangle];
    const fill = isUnlit
      ? shapingLight(addScaled(addScaled(scale(normals[0], 1 - u - v), normals[1], u), normals[2], v))
      : 0;
    opacity[texel] = Math.min(1, colour[3]) * 255;
    emissionAt(point).forEach((emission, channel) => {
      reflectance[texel * 3 + channel] = reflectanceOf(colour[channel]);
      ownLight[texel * 3 + channel] = fill + emission / Math.max(DARKEST_GLOWING, linear(colour[channel]));
    });
  });
  return { reflectance, opacity, ownLight };
}

function litParts(faces: readonly ChartedFace[], parts: readonly ImportedPart[], atlas: Atlas): LitPart[] {
  const lit: LitPart[] = [];
  const homes = parts.map(({ material, solid, shootThrough }) => {
    const kin = lit.find(
      (other) => other.material === material && other.solid === solid && other.shootThrough === shootThrough,
    );
    return (
      kin ?? lit[lit.push({ material, solid, shootThrough, positions: [], normals: [], lightUvs: [], indices: [] }) - 1]
    );
  });
  parts.forEach(({ material, colours }, index) => {
    if (material.texture) homes[index].colourUvs = [];
    if (colours) homes[index].colours = [];
  });

  const made = new Map<string, number>();
  for (const { part, vertices, corners, normals, texels, cell } of faces) {
    const home = homes[part];
    const { uvs, colours } = parts[part];
    vertices.forEach((vertex, corner) => {
      const key = `${part} ${vertex} ${cell}`;
      const index = made.get(key) ?? home.positions.length / 3;
      home.indices.push(index);
      if (made.has(key)) return;
      made.set(key, index);
      home.positions.push(...corners[corner]);
      home.normals.push(...normals[corner]);
      home.lightUvs?.push(...uvsOf(texels.slice(corner * 2, corner * 2 + 2), atlas));
      home.colourUvs?.push(...(uvs?.subarray(vertex * 2, vertex * 2 + 2) ?? [0, 0]));
      home.colours?.push(...(colours?.subarray(vertex * 4, vertex * 4 + 4) ?? [1, 1, 1, 1]));
    });
  }
  return lit.filter(({ indices }) => indices.length > 0);
}
