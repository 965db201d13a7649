// A piece of somebody's own mesh, and what colour it is.
import type { MeshPart } from '../../depth/MeshPart';
import { fromShown, toShown } from '../../formats/gamma';
import type { Rgb } from '../scene';
import type { Image } from './model';

/** As in glTF, factors and vertex colours are linear and images are sRGB. */
export interface ImportedMaterial {
  colour: [red: number, green: number, blue: number, alpha: number];
  texture?: Image;
  emission: Rgb;
  emissionTexture?: Image;
  blend: 'opaque' | 'cutOut' | 'translucent';
  /** A `cutOut` is absent where its alpha is under this. */
  cutoff: number;
  twoSided: boolean;
}

export interface ImportedPart extends Omit<MeshPart, 'colours'> {
  material: ImportedMaterial;
  normals?: Float32Array;
  uvs?: Float32Array;
  /** Four a vertex. */
  colours?: Float32Array;
}

/** A point of a part, by three of its vertices and their weights. */
export interface PartPoint {
  part: ImportedPart;
  vertices: number[];
  weights: number[];
}

function blended({ vertices, weights }: PartPoint, values: Float32Array, size: number, index: number): number {
  return vertices.reduce((sum, vertex, corner) => sum + values[vertex * size + index] * weights[corner], 0);
}

/** Red, green, blue and alpha, from 0 to 1. */
function textureAt(point: PartPoint, image?: Image): number[] {
  const { uvs } = point.part;
  if (!image || !uvs) return [1, 1, 1, 1];
  const [x, y] = [image.width, image.height].map((side, axis) => {
    const turns = blended(point, uvs, 2, axis);
    return Math.min(side - 1, Math.floor((turns - Math.floor(turns)) * side));
  });
  const at = (y * image.width + x) * image.channels;
  return [0, 1, 2, 3].map((channel) => (channel < image.channels ? image.bytes[at + channel] / 255 : 1));
}

/** The colour as the screen shows it, and then opacity. */
export function colourAt(point: PartPoint): number[] {
  const { material, colours } = point.part;
  return textureAt(point, material.texture).map((texel, channel) => {
    const factor = material.colour[channel] * (colours ? blended(point, colours, 4, channel) : 1);
    if (channel < 3) return texel * toShown(factor);
    return material.blend === 'cutOut' ? Number(texel * factor >= material.cutoff) : texel * factor;
  });
}

export function emissionAt(point: PartPoint): Rgb {
  const { emission, emissionTexture } = point.part.material;
  const texel = textureAt(point, emissionTexture);
  return [emission[0] * fromShown(texel[0]), emission[1] * fromShown(texel[1]), emission[2] * fromShown(texel[2])];
}
