// What a mechanism sounds like. The player's head is close to it, so all of it is near.
import type { WorldEvent } from '../../actors/events';
import { handledPartOf, UNTOUCHED, valuesOf, type Verdict } from '../../actors/mechanism';
import { tuneOf } from '../../actors/mechanismTune';
import type { World } from '../../actors/World';
import type { HandledPart } from '../../schema/mechanism';
import type { StandardSound } from '../../schema/soundNames';
import { heldMechanism } from '../../systems/MechanismSystem';
import type { Cue, Loop } from '../cues';

const OF_PARTS: Record<HandledPart['kind'], StandardSound> = {
  turn: 'detent',
  slide: 'slide',
  switch: 'throw',
  button: 'switch',
  socket: 'seat',
  list: 'paper',
};
const OF_VERDICTS: Record<Verdict, StandardSound> = { solved: 'unlock', confirmed: 'throw', wrong: 'locked' };
/** Seconds. A verdict lets the last part be heard first. */
const AFTER_THE_CLICK = 0.15;
const STATIC = { most: 0.6, least: 0.08 };

const soundOf = ({ kind, sound, note = 0 }: HandledPart): Cue => ({
  name: sound ?? OF_PARTS[kind],
  bus: 'near',
  rate: 2 ** (note / 12),
});

export function mechanismCues({ here }: World, event: WorldEvent): Cue[] {
  if (event.type === 'partRefused') return [{ name: event.by === undefined ? 'locked' : 'trip', bus: 'near' }];
  if (event.type !== 'partMoved' && event.type !== 'mechanismJudged') return [];
  const mechanism = here.objects.find(({ id }) => id === event.id);
  if (mechanism?.behaviour !== 'mechanism') return [];
  if (event.type === 'partMoved') {
    const part = handledPartOf(mechanism, event.part);
    if (!part) return [];
    return [part.kind === 'socket' && event.to === 0 ? { name: OF_PARTS.socket, bus: 'near' } : soundOf(part)];
  }
  const tune = tuneOf(mechanism, valuesOf(mechanism, mechanism.workings ?? UNTOUCHED), event.seconds);
  return [
    ...tune.map(({ socket, at }) => ({ ...soundOf(socket), delay: at })),
    { name: OF_VERDICTS[event.verdict], bus: 'near', delay: event.seconds + AFTER_THE_CLICK },
  ];
}

/** Each station comes up out of the static as it is tuned in. */
export function stationLoops(world: World): Loop[] {
  const mechanism = heldMechanism(world);
  const stations = mechanism?.parts.filter((part) => part.kind === 'station') ?? [];
  if (!mechanism || stations.length === 0) return [];
  const values = valuesOf(mechanism, mechanism.workings);
  const heard = stations.map(({ id, reach, sound = 'radio-voice' }) => ({
    name: sound,
    key: `station ${id}`,
    gain: (values.get(id) ?? 0) / reach,
  }));
  const clearest = Math.max(...heard.map(({ gain }) => gain));
  const hiss = { name: 'radio-static', key: 'station', gain: Math.max(STATIC.least, STATIC.most * (1 - clearest)) };
  return [hiss, ...heard].filter(({ gain }) => gain > 0).map((loop) => ({ ...loop, bus: 'near', fade: 0.15 }));
}
