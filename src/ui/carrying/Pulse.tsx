import type { VNode } from 'preact';
import { t } from '../../text';
import { conditionOf, type HealthCondition } from './itemActions';

const SCREEN = { width: 200, height: 70, baseline: 44 };

/** A heartbeat's P wave, QRS spike and T wave, as steps across and down. */
const BEAT = [
  [4, -4],
  [4, 4],
  [4, 0],
  [2, 5],
  [4, -42],
  [4, 54],
  [3, -17],
  [5, 0],
  [5, -8],
  [6, 8],
];

/** Each beat's start, width and height. The worse the wounds, the faster, weaker and less even: the shape says it alone. */
const RHYTHMS: Record<HealthCondition, [start: number, width: number, height: number][]> = {
  fine: [
    [30, 1, 1],
    [130, 1, 1],
  ],
  caution: [
    [6, 0.8, 0.7],
    [56, 0.8, 0.55],
    [106, 0.8, 0.7],
    [156, 0.8, 0.55],
  ],
  danger: [
    [4, 0.45, 0.3],
    [24, 0.45, 0.45],
    [45, 0.45, 0.2],
    [92, 0.45, -0.45],
    [112, 0.45, 0.3],
    [133, 0.45, 0.2],
    [174, 0.45, 0.4],
  ],
};

function traceOf(condition: HealthCondition): string {
  const beats = RHYTHMS[condition].map(
    ([start, width, height]) => `H${start}l${BEAT.map(([across, down]) => [across * width, down * height]).join(' ')}`,
  );
  return `M0 ${SCREEN.baseline}${beats.join('')}H${SCREEN.width}`;
}

/** The player's health, as a cardiograph would show it. */
export function Pulse({ health }: { health: number }): VNode {
  const condition = conditionOf(health);
  return (
    <div class={`pulse ${condition}`}>
      <svg viewBox={`0 0 ${SCREEN.width} ${SCREEN.height}`} preserveAspectRatio="none" aria-hidden="true">
        <path d={traceOf(condition)} />
      </svg>
      <strong role="status">{t(`carrying.${condition}`)}</strong>
    </div>
  );
}
