import * as z from 'zod/mini';
import { DEFAULT_BINDINGS, PLAY_CONTROLS, type Bindings, type BoundDevice } from './bindings';
import { areSound } from './rebind';

const bindingsFor = (device: BoundDevice): z.ZodMiniType<Bindings> =>
  z.record(z.enum(PLAY_CONTROLS), z.array(z.string())).check(z.refine((bindings) => areSound(device, bindings)));

/** A setting that is missing or damaged takes its default, and the others are kept. */
const orElse = <Value>(schema: z.ZodMiniType<Value>, fallback: NoInfer<Value>): z.ZodMiniType<Value> =>
  z._default(z.catch(schema, fallback), fallback as z.util.NoUndefined<Value>);

export const inputSettings = z.object({
  keys: orElse(bindingsFor('keys'), DEFAULT_BINDINGS.keys),
  pad: orElse(bindingsFor('pad'), DEFAULT_BINDINGS.pad),
  movement: orElse(z.enum(['tank', 'camera']), 'tank'),
  aim: orElse(z.enum(['hold', 'toggle']), 'hold'),
  run: orElse(z.enum(['hold', 'toggle']), 'hold'),
  struggle: orElse(z.enum(['mash', 'hold']), 'mash'),
  autoAim: orElse(z.boolean(), true),
  rumble: orElse(z.boolean(), true),
});

export type InputSettings = z.output<typeof inputSettings>;

export const DEFAULT_INPUT: Readonly<InputSettings> = inputSettings.parse({});
