import type { Actor } from '../../actors/Actor';
import type { World } from '../../actors/World';
import { BODY_HEIGHT, BODY_RADIUS, TEXEL, texelOf } from '../../depth/measures';
import { facing } from '../../math/angle';
import { addScaled, type Vec3 } from '../../math/vector';
import { mapPicture } from './mapPicture';

const TEXELS = 160;
export const PLAN_PIXELS = 2 * TEXELS;
const PIXELS_PER_METRE = PLAN_PIXELS / TEXELS / TEXEL;
/** An anti-vector is a few centimetres long, which would not show. */
const ANTI_VECTOR_GAIN = 20;
const INK = { player: '#ffe14d', antiVector: '#ff4df0', enemy: '#7dff8a', object: '#5fd7ff', finding: '#ff5040' };

const texture = new OffscreenCanvas(TEXELS, TEXELS);

/** The 8 m round the player from above: their layer of the depth map, and what stands on it. */
export function drawPlan(pen: CanvasRenderingContext2D, { place, player, here }: World, findings: Vec3[]): void {
  const [left, back] = [texelOf(player.position[0]) - TEXELS / 2, texelOf(player.position[2]) - TEXELS / 2];
  const pixels = mapPicture(place.map, left, back, TEXELS, player.position[1]);
  texture.getContext('2d')?.putImageData(new ImageData(pixels, TEXELS), 0, 0);
  pen.imageSmoothingEnabled = false;
  pen.drawImage(texture, 0, 0, PLAN_PIXELS, PLAN_PIXELS);

  const at = ([x, , z]: Vec3): [number, number] => [
    (x - left * TEXEL) * PIXELS_PER_METRE,
    (z - back * TEXEL) * PIXELS_PER_METRE,
  ];
  const circle = (centre: Vec3, radius: number, ink: string, label = ''): void => {
    pen.globalAlpha = Math.abs(centre[1] - player.position[1]) < BODY_HEIGHT ? 1 : 0.35;
    pen.strokeStyle = pen.fillStyle = ink;
    pen.beginPath();
    pen.arc(...at(centre), radius * PIXELS_PER_METRE, 0, 2 * Math.PI);
    pen.stroke();
    pen.fillText(label, ...at(addScaled(centre, [1, 0, 0], radius + TEXEL)));
  };
  const line = (from: Vec3, direction: Vec3, length: number, ink: string): void => {
    pen.strokeStyle = ink;
    pen.beginPath();
    pen.moveTo(...at(from));
    pen.lineTo(...at(addScaled(from, direction, length)));
    pen.stroke();
  };
  const body = ({ position, heading, pushX, pushZ }: Actor, ink: string, label?: string): void => {
    circle(position, BODY_RADIUS, ink, label);
    line(position, facing(heading), 2 * BODY_RADIUS, ink);
    line(position, [pushX, 0, pushZ], ANTI_VECTOR_GAIN, INK.antiVector);
  };

  pen.lineWidth = 1.5;
  for (const { active, position, radius, id } of here.objects) if (active) circle(position, radius, INK.object, id);
  for (const enemy of here.enemies) body(enemy, INK.enemy, `${enemy.state} ${enemy.health}`);
  for (const position of findings) circle(position, 2 * BODY_RADIUS, INK.finding, '!');
  body(player, INK.player);
}
