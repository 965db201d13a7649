// Light that comes straight from lamps and the moon.
import { SAMPLE_MASK, sampleTables, writeTangents } from './sampling';
import type { Light } from './scene';
import type { Surfel } from './surfels';
import type { Tracer } from './rays/Tracer';

/** How far, in texels, a surfel looks for signs that it is near a shadow's edge. */
export const EDGE_REACH = 2;

/** Light from this strength up gets every shadow ray. */
const BRIGHT = 0.3;
/** Where a light is fainter than this, one surfel in each square of four looks for its shadows. */
const FAINT = 0.02;

const LIT = 1;
const SHADED = 2;

const toLight = new Float64Array(3);
const tangents = new Float64Array(6);

/** Writes the way to the light into `toLight`, and returns how far it is. */
function aimAt(light: Light, { position }: Surfel): number {
  if ('toward' in light) {
    for (let axis = 0; axis < 3; axis++) toLight[axis] = light.toward[axis];
    return Infinity;
  }
  const x = light.position[0] - position[0];
  const y = light.position[1] - position[1];
  const z = light.position[2] - position[2];
  const distance = Math.sqrt(x * x + y * y + z * z) || 1e-9;
  toLight[0] = x / distance;
  toLight[1] = y / distance;
  toLight[2] = z / distance;
  return distance;
}

/** The share of `light.light` that a surfel gets if nothing is in the way. */
export function exposure(light: Light, surfel: Surfel): number {
  const distance = aimAt(light, surfel);
  const { normal } = surfel;
  const cosine = normal[0] * toLight[0] + normal[1] * toLight[1] + normal[2] * toLight[2];
  const facing = surfel.twoSided ? Math.abs(cosine) : Math.max(0, cosine);
  if ('toward' in light) return facing;
  const reach = Math.max(distance, light.radius);
  return facing / (reach * reach + light.core * light.core);
}

/** The share of rays, from all over the surfel to all over the light, that arrive. */
export function visibility(tracer: Tracer, light: Light, surfel: Surfel, rays: number): number {
  const { square, dome } = sampleTables();
  const { position, face: up, steps } = surfel;
  const distance = aimAt(light, surfel);
  // Rays stop at the lamp's surface, so that a bulb modelled round it does not put it out.
  const reach = 'toward' in light ? Infinity : distance - light.radius;
  if (reach <= 0) return 1;
  const spread = 'toward' in light ? light.spread : light.radius / distance;
  writeTangents(toLight[0], toLight[1], toLight[2], tangents);
  const isBehind = surfel.twoSided && up[0] * toLight[0] + up[1] * toLight[1] + up[2] * toLight[2] < 0;
  const lift = isBehind ? -surfel.lift : surfel.lift;
  const footprint = surfel.isClear ? 1 : 0;

  let arrived = 0;
  for (let ray = 0; ray < rays; ray++) {
    const sample = (surfel.order * rays + ray) & SAMPLE_MASK;
    const alongX = (square[sample * 2] - 0.5) * footprint;
    const alongY = (square[sample * 2 + 1] - 0.5) * footprint;
    const discX = dome[sample * 3] * spread;
    const discY = dome[sample * 3 + 1] * spread;
    for (let axis = 0; axis < 3; axis++) {
      const shift = up[axis] * lift + steps[0][axis] * alongX + steps[1][axis] * alongY;
      tracer.origin[axis] = position[axis] + shift;
      tracer.direction[axis] = toLight[axis] + tangents[axis] * discX + tangents[axis + 3] * discY - shift / distance;
    }
    tracer.aim(tracer.direction[0], tracer.direction[1], tracer.direction[2]);
    if (!tracer.isBlocked(reach)) arrived++;
  }
  return arrived / rays;
}

/**
 * The direct light on rows of surfels, leaving out `EDGE_REACH` rows at each end. Each surfel casts one ray at each
 * light, and casts more only where its neighbours' rays disagree.
 */
export function directLight(
  tracer: Tracer,
  surfels: readonly (Surfel | undefined)[],
  shadowRays: number,
): Float32Array {
  const { width } = tracer.scene.atlas;
  const margin = EDGE_REACH * width;
  const direct = new Float32Array((surfels.length - 2 * margin) * 3);
  const exposures = new Float32Array(surfels.length);
  const glances = new Uint8Array(surfels.length);

  for (const light of tracer.scene.lights) {
    const brightness = Math.max(...light.light);
    for (let index = 0; index < surfels.length; index++) {
      const surfel = surfels[index];
      exposures[index] = surfel ? exposure(light, surfel) : 0;
      glances[index] = 0;
      if (!surfel || exposures[index] === 0) continue;
      if (exposures[index] * brightness < FAINT && surfel.order % 4 !== 0) continue;
      glances[index] = visibility(tracer, light, surfel, 1) ? LIT : SHADED;
    }
    for (let index = margin; index < surfels.length - margin; index++) {
      const surfel = surfels[index];
      if (!surfel || exposures[index] === 0) continue;
      const seen = glancesAround(glances, index, width);
      if (seen === SHADED) continue;
      const rays = raysFor(exposures[index] * brightness, shadowRays);
      const share = exposures[index] * (seen === LIT ? 1 : visibility(tracer, light, surfel, rays));
      const at = (index - margin) * 3;
      for (let channel = 0; channel < 3; channel++) direct[at + channel] += light.light[channel] * share;
    }
  }
  return direct;
}

function glancesAround(glances: Uint8Array, index: number, width: number): number {
  const x = index % width;
  const left = Math.min(x, EDGE_REACH);
  const right = Math.min(width - 1 - x, EDGE_REACH);
  let seen = 0;
  for (let row = index - EDGE_REACH * width; row <= index + EDGE_REACH * width; row += width) {
    for (let texel = row - left; texel <= row + right; texel++) seen |= glances[texel];
  }
  return seen;
}

/** Noise in a faint light's shadow goes unseen: a quarter of the light gets half the rays. */
function raysFor(light: number, most: number): number {
  let rays = most;
  for (let bright = BRIGHT; light < bright && rays > 2; bright /= 4) rays /= 2;
  return rays;
}
