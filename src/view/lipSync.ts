// Dividing a line into syllables takes tables that play does not need at once, so they are fetched on the side.
import type { LineEvent } from '../actors/events';
import type { World } from '../actors/World';
import type { Syllable } from '../animation/syllables';
import { TICK } from '../math/time';
import { say } from '../text';

type Syllables = typeof import('../animation/syllables');

let fetched: Syllables | undefined;

/** Follows the line that is being said, for the jaw of whoever says it. */
export class LipSync {
  private line: (LineEvent & { began: number; syllables?: Syllable[] }) | undefined;

  constructor(private readonly world: World) {
    // If it cannot be had, mouths stay shut until the next level tries again.
    import(/* webpackChunkName: "stagecraft-syllables" */ '../animation/syllables').then(
      (module) => (fetched = module),
      () => undefined,
    );
  }

  tick(): void {
    const { events, tick } = this.world;
    for (const event of events) {
      if (event.type === 'caption' && event.who !== undefined) this.line = { ...event, began: tick };
      else if (event.type === 'lineSkipped' || (event.type === 'cutsceneEnded' && event.skipped)) this.line = undefined;
    }
  }

  opennessOf(who: string): number {
    const { line } = this;
    if (!fetched || line?.who !== who) return 0;
    line.syllables ??= fetched.syllablesOf(say(line.text), line.seconds, line.pace);
    return fetched.opennessAt(line.syllables, (this.world.tick - line.began) * TICK);
  }
}
