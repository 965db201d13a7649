// What a mechanism is made of. Every part has a whole number for its value, and every rule is a test of those.
import * as z from 'zod/mini';
import { between, colour, name, ticks } from './fields';
import { flagName, itemName, modelName, soundName, text } from './names';

const MAX_PARTS = 100;
const MAX_DRAWING = 4000;

const whole = (low: number, high: number): z.ZodMiniInt => z.int().check(z.minimum(low), z.maximum(high));
const value = whole(-9999, 9999);
const few = <Item extends z.ZodMiniType>(item: Item): z.ZodMiniArray<Item> =>
  z.array(item).check(z.maxLength(MAX_PARTS));

/** Metres to the right and up. A place is measured from the middle of the face. */
const offset = z.tuple([between(-5, 5), between(-5, 5)]);
const extent = between(0.002, 5);
/** Each holds when the part's value is all that is given. */
const tests = few(
  z.strictObject({ part: name, is: z.optional(value), least: z.optional(value), most: z.optional(value) }),
);
/** An SVG path, in a square from 0 to 100 that is stretched over the part. */
const drawing = z.optional(z.string().check(z.maxLength(MAX_DRAWING)));

const placed = {
  id: name,
  position: z._default(offset, [0, 0]),
  /** Metres in front of the face. */
  out: z._default(between(0, 1), 0),
  /** Metres across. */
  size: z._default(extent, 0.06),
  label: z.optional(text),
  model: z.optional(modelName),
  /** The flag is set as its value rises above 0, and cleared as it falls back. */
  sets: z.optional(flagName),
};

const handled = {
  ...placed,
  start: z._default(whole(0, 999), 0),
  /** It moves only while these hold. `refusal` is what the player says otherwise. */
  needs: z.optional(tests),
  refusal: z.optional(text),
  sound: z.optional(soundName),
  /** Semitones by which its sound is raised. */
  note: z.optional(whole(-24, 24)),
};

/** Each step of this part is `by` steps of another. That one stops at its end, unless it goes round. */
const moves = z.optional(few(z.strictObject({ part: name, by: z._default(value, 1) })));
/** Spread evenly along its way. */
const marks = z.optional(few(text));
const stepped = { ...handled, stops: z._default(whole(2, 360), 10), marks, moves, drawing };

const part = z.discriminatedUnion('kind', [
  /** With no `arc`, in degrees, it goes round and round. */
  z.strictObject({ kind: z.literal('turn'), ...stepped, arc: z.optional(between(10, 3600)) }),
  z.strictObject({ kind: z.literal('slide'), ...stepped, travel: z._default(offset, [0, 0.1]) }),
  z.strictObject({ kind: z.literal('switch'), ...handled, moves }),
  /** If one `tries`, the mechanism is judged only when it is pressed, after it has played the sockets for `plays` seconds. */
  z.strictObject({
    kind: z.literal('button'),
    ...handled,
    moves,
    tries: z.optional(z.boolean()),
    plays: z.optional(between(0, 20)),
  }),
  /** 0 is empty, 1 is the mechanism's first piece, and so on. With no `takes`, any piece fits. */
  z.strictObject({ kind: z.literal('socket'), ...handled, takes: z.optional(few(name)) }),
  /** A line to fill in. 0 is blank, 1 is the first of its options, and so on. */
  z.strictObject({ kind: z.literal('list'), ...handled, options: few(text).check(z.minLength(1)) }),
  /** 1 while its tests hold. */
  z.strictObject({ kind: z.literal('lamp'), ...placed, shows: tests, colour: z._default(colour, '#ffc860') }),
  /** The sum of other parts. A move that would take it past its `limit` springs back. With `travel` it slides. */
  z.strictObject({
    kind: z.literal('needle'),
    ...placed,
    sums: few(z.strictObject({ part: name, times: z._default(value, 1) })),
    most: z._default(whole(1, 9999), 10),
    limit: z.optional(value),
    refusal: z.optional(text),
    marks,
    travel: z.optional(offset),
  }),
  /** It is `reach` when the part that `tunes` it is `at` its stop, and 1 less for each stop away, down to 0. */
  z.strictObject({
    kind: z.literal('station'),
    id: name,
    tunes: name,
    at: value,
    reach: z._default(whole(1, 99), 3),
    text,
    sound: z.optional(soundName),
  }),
  /** For show: a card, a dial's face, an engraving or a fitting. */
  z.strictObject({
    kind: z.literal('sign'),
    position: placed.position,
    out: placed.out,
    size: z._default(z.tuple([extent, extent]), [0.12, 0.04]),
    text: z.optional(text),
    drawing,
    colour: z.optional(colour),
    round: z.optional(z.boolean()),
    glows: z.optional(z.boolean()),
    model: placed.model,
  }),
]);

/** What goes in sockets. It lies at `position` until then. One with an `item` must be brought, and stays for good. */
const piece = z.strictObject({
  ...z.omit(z.strictObject(placed), { sets: true }).shape,
  count: z._default(whole(1, 20), 1),
  item: z.optional(itemName),
});

export const mechanismFields = {
  /** The prompt. */
  label: z.optional(text),
  /** Of its case, whose front is its face. */
  size: z._default(z.tuple([extent, extent, extent]), [0.5, 0.3, 0.12]),
  /** Degrees that it leans back. At 90 it lies flat. */
  tilt: z._default(between(0, 90), 0),
  /** A model a metre each way, which is stretched to `size`. */
  case: z.optional(modelName),
  parts: few(part).check(z.minLength(1)),
  pieces: z.optional(few(piece)),
  /** With neither of these, it is never solved: its parts are a standing choice. `order` is of buttons. */
  solved: z.optional(tests),
  order: z.optional(few(name)),
  /** Lists that are right are confirmed, and fixed, once there are so many. */
  confirms: z.optional(whole(1, MAX_PARTS)),
  /** What the player says after a wrong try. */
  wrong: z.optional(text),
};

/** All that play can change in one. */
export const workings = z.strictObject({
  /** By id, the parts that have been moved. */
  at: z.record(z.string(), value),
  /** How many buttons of the order have been pressed. It is negative once one was wrong. */
  pressed: value,
  /** Pieces that have been brought, and lists that have been confirmed. */
  given: z.array(name),
  confirmed: z.array(name),
  isSolved: z.boolean(),
  /** The player is at it. */
  isHeld: z.boolean(),
  /** Ticks until it can be worked again. */
  busy: ticks,
});

export type Mechanism = z.output<z.ZodMiniObject<typeof mechanismFields>>;
export type Part = z.output<typeof part>;
export type PartOf<Kind extends Part['kind']> = Extract<Part, { kind: Kind }>;
export type HandledPart = Extract<Part, { start: number }>;
export type PartTest = z.output<typeof tests>[number];
export type Piece = z.output<typeof piece>;
export type Workings = z.output<typeof workings>;
