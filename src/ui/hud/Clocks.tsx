import type { VNode } from 'preact';
import type { World } from '../../actors/World';
import { TICKS_PER_SECOND } from '../../math/time';
import { say } from '../../text';

const URGENT_SECONDS = 10;

export interface Clock {
  label: string;
  seconds: number;
}

/** Of the running timers that have one. Seconds are rounded up, so a clock never reads 0:00 while there is time. */
export const clocksOf = ({ game, timers = [] }: World): Clock[] =>
  timers.flatMap(({ name, ticksLeft }) => {
    const { clock, label = '' } = game.timers[name];
    return clock && ticksLeft > 0 ? { label: say(label), seconds: Math.ceil(ticksLeft / TICKS_PER_SECOND) } : [];
  });

export const Clocks = ({ clocks }: { clocks: Clock[] }): VNode => (
  <div class="clocks">
    {clocks.map(({ label, seconds }, index) => (
      <p key={index} role="timer" class={seconds <= URGENT_SECONDS ? 'urgent' : undefined}>
        <span class="typed">{label}</span>
        <b>{`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`}</b>
      </p>
    ))}
  </div>
);
