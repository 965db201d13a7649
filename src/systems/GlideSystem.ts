// Props that a script moves. Only those that bodies pass through can be moved, so the depth map never changes.
import type { World } from '../actors/World';
import { ticksIn } from '../math/time';
import { mix, type Vec3 } from '../math/vector';

/** It starts from wherever the prop has got to, in place of any glide before. */
export function startGlide({ here }: World, id: string, to: Vec3, seconds: number): void {
  const prop = here.objects.find((each) => each.id === id);
  if (prop?.behaviour === 'prop' && !prop.size) prop.glide = { to: [...to], ticksLeft: Math.max(1, ticksIn(seconds)) };
}

export function glideProps({ here }: World, isHurried = false): void {
  for (const prop of here.objects) {
    const { glide } = prop;
    if (!glide) continue;
    if (isHurried || glide.ticksLeft === 1) {
      prop.position = glide.to;
      delete prop.glide;
    } else prop.position = mix(prop.position, glide.to, 1 / glide.ticksLeft--);
  }
}
