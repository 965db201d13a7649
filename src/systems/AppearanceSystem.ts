import type { World } from '../world/World';

export function setFlag({ flags }: World, flag: string | undefined): void {
  if (flag !== undefined && !flags.includes(flag)) flags.push(flag);
}

/** Objects and enemies that wait for a story flag appear once, and stay if it is cleared. */
export function revealFlagged({ here, flags }: World): void {
  for (const object of here.objects) {
    if (object.when === undefined || !flags.includes(object.when)) continue;
    object.active = true;
    object.when = undefined;
  }
  for (const due of here.waiting.filter(({ when }) => flags.includes(when))) {
    here.enemies.push(due.enemy);
    here.waiting.splice(here.waiting.indexOf(due), 1);
  }
}
