// Small pictures of the kit's props and styles, drawn from the kit itself.
import { Builder } from '../../kit/Builder';
import { surfaceStyle, wallStyle } from '../../kit/building/styles';
import { draftMesh } from '../../kit/draft';
import type { Material } from '../../kit/material';
import type { Pictures } from '../../kit/materials/printed';
import { sample } from '../../kit/patch';
import { cross, dot, normalise, type Vec3 } from '../../math/vector';
import { memoised } from '../model/memoised';
import type { PieceShape } from '../model/pieceShapes';

const PLAN_PIXELS = { aMetre: 64, most: 512 };
const PORTRAIT_PIXELS = 112;
/** Toward the eye. */
const CORNER_VIEW = normalise([0.55, 0.5, 1]);
/** The kit's colours are meant to be seen under lamps. */
const BRIGHTEN = 1.45;
export const SWATCH = { metres: 2, pixels: 72 };

function blankCanvas(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(document.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser gives no canvas to draw on.');
  return context;
}

/** Far triangles first. `axes` run right and down the picture, and toward the eye. */
function paintShape({ patches }: PieceShape, axes: Vec3[], pixelsFor: (metres: number) => number): HTMLCanvasElement {
  const triangles = draftMesh(patches).flatMap(({ positions, indices, colours = [] }) =>
    Array.from({ length: indices.length / 3 }, (_, triangle) => {
      const vertices = [...indices.subarray(triangle * 3, triangle * 3 + 3)];
      const points = vertices.map((at) => [...positions.subarray(at * 3, at * 3 + 3)] as Vec3);
      const corners = points.map((point) => axes.map((axis) => dot(point, axis)));
      const colour = [0, 1, 2].map((part) => colours[vertices[0] * 4 + part] * 255 * BRIGHTEN);
      return { corners, colour, nearness: corners.reduce((sum, corner) => sum + corner[2], 0) };
    }),
  );
  const all = triangles.flatMap(({ corners }) => corners);
  const low = [0, 1].map((axis) => all.reduce((least, corner) => Math.min(least, corner[axis]), Infinity));
  const size = [0, 1].map((axis) => all.reduce((most, corner) => Math.max(most, corner[axis] - low[axis]), 0.01));
  const zoom = pixelsFor(Math.max(...size)) / Math.max(...size);
  const context = blankCanvas(Math.ceil(size[0] * zoom), Math.ceil(size[1] * zoom));
  for (const { corners, colour } of triangles.sort((a, b) => a.nearness - b.nearness)) {
    context.beginPath();
    for (const [x, y] of corners) context.lineTo((x - low[0]) * zoom, (y - low[1]) * zoom);
    // The stroke closes the cracks that smoothed edges leave.
    Object.assign(context, {
      fillStyle: `rgb(${colour.join(' ')})`,
      strokeStyle: `rgb(${colour.join(' ')})`,
      lineWidth: 0.6,
      lineJoin: 'round',
    });
    context.fill();
    context.stroke();
  }
  return context.canvas;
}

const FROM_ABOVE: Vec3[] = [
  [1, 0, 0],
  [0, 0, 1],
  [0, 1, 0],
];

/** It covers the shape's bounds. */
export const spriteOf = memoised((shape: PieceShape) =>
  paintShape(shape, FROM_ABOVE, (metres) => Math.min(PLAN_PIXELS.most, metres * PLAN_PIXELS.aMetre)),
);

export const portraitOf = memoised((shape: PieceShape) => {
  const right = normalise(cross([0, 1, 0], CORNER_VIEW));
  return paintShape(shape, [right, cross(right, CORNER_VIEW), CORNER_VIEW], () => PORTRAIT_PIXELS).toDataURL();
});

const swatches = new Map<string, { swatch: HTMLCanvasElement; print: unknown }>();

/** A square of floor, or of wall from the floor up. A style that the kit lacks is blank. */
export function swatchOf(style: string, isWall: boolean, pictures: Pictures): HTMLCanvasElement {
  const [key, print] = [`${isWall} ${style}`, pictures.get(style)];
  const known = swatches.get(key);
  if (known && known.print === print) return known.swatch;
  const swatch = paintSwatch(materialOf(style, isWall, pictures), isWall);
  swatches.set(key, { swatch, print });
  return swatch;
}

function paintSwatch(material: Material | undefined, isWall: boolean): HTMLCanvasElement {
  const { metres, pixels } = SWATCH;
  const context = blankCanvas(pixels, pixels);
  if (!material) return context.canvas;
  const builder = new Builder();
  builder.quad([0, 0, isWall ? 0 : metres], [metres, 0, 0], isWall ? [0, metres, 0] : [0, 0, -metres], material);
  const image = context.createImageData(pixels, pixels);
  for (let pixel = 0; pixel < pixels * pixels; pixel++) {
    const [u, v] = [((pixel % pixels) + 0.5) / pixels, 1 - (Math.floor(pixel / pixels) + 0.5) / pixels];
    image.data.set([...material(sample(builder.patches[0], u, v)).map((part) => part * 255), 255], pixel * 4);
  }
  context.putImageData(image, 0, 0);
  return context.canvas;
}

function materialOf(style: string, isWall: boolean, pictures: Pictures): Material | undefined {
  try {
    if (!isWall) return surfaceStyle(style, pictures);
    const wall = wallStyle(style, pictures);
    return (texel) => wall.paint(texel, texel.up, false);
  } catch {
    return undefined;
  }
}
