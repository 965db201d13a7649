import * as z from 'zod/mini';
import * as acting from './acting';
import { counterChange, counterComparison, counterValue, HIGHEST_COUNT, statComparison } from './comparisons';
import { between, count, fov, name, point, positive, zone } from './fields';
import {
  counterName,
  objectiveName,
  timerName,
  endingName,
  flagName,
  itemName,
  levelName,
  localId,
  soundName,
  spawnName,
  text,
  tideName,
} from './names';
import { titled, type Title } from './titles';

const MAX_ACTIONS = 200;
const MAX_TOPICS = 40;
const seconds = between(0, 600);
export const timerSeconds = between(1, 3600);

const placing = z.strictObject({ id: localId, zone });

const plainCondition = z.strictObject({
  /** Flags. */
  set: z.optional(z.array(flagName)),
  clear: z.optional(z.array(flagName)),
  /** Items that the player carries, and that they do not. */
  has: z.optional(z.array(itemName)),
  lacks: z.optional(z.array(itemName)),
  dead: z.optional(z.array(localId)),
  /** Objects or living enemies that stand in a zone. */
  placed: z.optional(z.array(placing)),
  counters: z.optional(z.array(counterComparison)),
  stats: z.optional(z.array(statComparison)),
  /** Timers. */
  running: z.optional(z.array(timerName)),
  expired: z.optional(z.array(timerName)),
});

export interface Condition extends z.output<typeof plainCondition> {
  any?: Condition[];
  not?: Condition;
}

/** It holds when all of its parts do. */
export const condition: z.ZodMiniType<Condition> = z.strictObject({
  ...plainCondition.shape,
  get any() {
    return z.optional(z.array(condition).check(z.minLength(1)));
  },
  get not() {
    return z.optional(condition);
  },
});

const viewpoint = { position: point, target: point };

const doing = <V extends string, Fields extends z.core.$ZodLooseShape>(
  verb: V,
  title: Title,
  fields: Fields,
): z.ZodMiniObject<{ do: z.ZodMiniLiteral<V>; if: z.ZodMiniOptional<typeof condition> } & Fields, z.core.$strict> =>
  titled(z.strictObject({ do: z.literal(verb), ...fields, if: z.optional(condition) }), title);

/** Begins a cutscene if none has begun. The script waits for the move; the shot is held until the next, or the end. */
export const cameraMove = doing(
  'camera',
  { en: 'Cut to a shot', ru: 'Показать кадр' },
  {
    ...viewpoint,
    fov,
    to: z.optional(z.strictObject(viewpoint)),
    seconds: z._default(seconds, 0),
  },
);

/** Something that the player can say in a `talk`. Written out, since it holds actions and an action holds it. */
export interface Topic {
  text: string;
  if?: Condition | undefined;
  /** A flag. Choosing the topic sets it, and the topic is not offered while it is set. */
  once?: string | undefined;
  /** The topics are not offered again after its actions. */
  ends: boolean;
  actions: Action[];
}

const topic: z.ZodMiniType<Topic> = z.strictObject({
  text,
  if: z.optional(condition),
  once: z.optional(flagName),
  ends: z._default(z.boolean(), false),
  get actions() {
    return innerActions;
  },
});

/** The script waits for it. `radio` gives the speaker a voice on the air. */
export const caption = doing(
  'caption',
  { en: 'Show a caption', ru: 'Показать реплику' },
  {
    text,
    speaker: z.optional(text),
    /** The actor who says it aloud. With neither this nor a `speaker`, it is the player's own thought. */
    who: z.optional(localId),
    /** A row of the game's `sounds`, played in place of the voice. Its length becomes `seconds` as the level loads. */
    recording: z.optional(soundName),
    radio: z._default(z.boolean(), false),
    seconds: z._default(seconds, 4),
  },
);

/** Runs `actions` if its `if` holds, and `else` if not. */
export interface Branch {
  do: 'branch';
  if?: Condition;
  actions: Action[];
  else: Action[];
}

// The getters let it hold actions, itself among them.
const branch = titled(
  z.strictObject({
    do: z.literal('branch'),
    if: z.optional(condition),
    get actions(): z.ZodMiniType {
      return innerActions;
    },
    get else(): z.ZodMiniType {
      return innerActions;
    },
  }),
  { en: 'If, or else', ru: 'Если, иначе' },
) as z.ZodMiniObject<{ do: z.ZodMiniLiteral<'branch'> }> & z.ZodMiniType<Branch>;

export const action = z.discriminatedUnion('do', [
  doing('set', { en: 'Set a flag', ru: 'Поставить флаг' }, { flag: flagName }),
  doing('clear', { en: 'Clear a flag', ru: 'Снять флаг' }, { flag: flagName }),
  doing(
    'count',
    { en: 'Set a counter', ru: 'Задать счётчик' },
    { counter: counterName, to: z._default(counterValue, 0) },
  ),
  /** With `wrap`, the counter goes round as a dial with that many positions does. */
  doing(
    'add',
    { en: 'Add to a counter', ru: 'Прибавить к счётчику' },
    {
      counter: counterName,
      by: z._default(counterChange, 1),
      wrap: z.optional(z.int().check(z.minimum(2), z.maximum(HIGHEST_COUNT + 1))),
    },
  ),
  branch,
  doing(
    'startTimer',
    { en: 'Start a timer', ru: 'Запустить таймер' },
    { timer: timerName, seconds: z.optional(timerSeconds) },
  ),
  doing('stopTimer', { en: 'Stop a timer', ru: 'Остановить таймер' }, { timer: timerName }),
  doing('give', { en: 'Give an item', ru: 'Дать предмет' }, { item: itemName, count: z._default(count, 1) }),
  doing('take', { en: 'Take an item', ru: 'Забрать предмет' }, { item: itemName, count: z._default(count, 1) }),
  caption,
  /** Begins a cutscene if none has begun, and offers the topics until one `ends` it or none is left. */
  doing(
    'talk',
    { en: 'Offer topics', ru: 'Предложить темы' },
    { topics: z.array(topic).check(z.minLength(1), z.maxLength(MAX_TOPICS)) },
  ),
  /** The objective, which the pause menu and the map repeat. */
  doing('lead', { en: 'Set the objective', ru: 'Задать цель' }, { text }),
  doing('objective', { en: 'Open an objective', ru: 'Открыть задачу' }, { objective: objectiveName }),
  doing('complete', { en: 'Close an objective', ru: 'Закрыть задачу' }, { objective: objectiveName }),
  doing('wait', { en: 'Wait', ru: 'Ждать' }, { seconds }),
  doing('spawn', { en: 'Make something appear', ru: 'Явить объект' }, { id: localId }),
  doing('remove', { en: 'Remove something', ru: 'Убрать объект' }, { id: localId }),
  /** Wakes an enemy, and sends it to a place or else at the player. */
  doing('send', { en: 'Send an enemy', ru: 'Послать врага' }, { id: localId, to: z.optional(point) }),
  /** A prop with no `size` glides there in a straight line. The script does not wait. */
  doing(
    'move',
    { en: 'Move a model', ru: 'Сдвинуть модель' },
    { id: localId, to: point, seconds: z._default(seconds, 0), falls: z.optional(z.boolean()) },
  ),
  doing('swing', { en: 'Swing a model', ru: 'Качнуть модель' }, acting.swingFields),
  doing('walk', { en: 'Walk to a mark', ru: 'Идти к метке' }, acting.walkFields),
  doing('turn', { en: 'Turn', ru: 'Повернуться' }, acting.turnFields),
  doing('look', { en: 'Look', ru: 'Посмотреть' }, acting.lookFields),
  doing('hold', { en: 'Hold a thing', ru: 'Взять в руку' }, acting.holdFields),
  doing('express', { en: 'Show a feeling', ru: 'Выразить чувство' }, acting.expressFields),
  doing('play', { en: 'Play a clip', ru: 'Проиграть движение' }, acting.playFields),
  doing('follow', { en: 'Follow the player', ru: 'Идти за игроком' }, acting.followFields),
  doing('become', { en: 'Play as someone else', ru: 'Играть за другого' }, acting.becomeFields),
  doing('revert', { en: 'Play as before', ru: 'Вернуть героя' }, {}),
  doing('open', { en: 'Open a door', ru: 'Открыть дверь' }, { id: localId }),
  doing('close', { en: 'Close a door', ru: 'Закрыть дверь' }, { id: localId }),
  /** An enemy, even one that weapons cannot harm; or else the player. An enemy `reels` for that many seconds. */
  doing(
    'hurt',
    { en: 'Hurt someone', ru: 'Нанести урон' },
    { damage: positive, id: z.optional(localId), reels: z.optional(seconds) },
  ),
  doing('tide', { en: 'Change the tide', ru: 'Сменить прилив' }, { to: tideName }),
  doing('sound', { en: 'Play a sound', ru: 'Проиграть звук' }, { name: soundName, position: z.optional(point) }),
  /** With no name, the level's own music returns. */
  doing('music', { en: 'Change the music', ru: 'Сменить музыку' }, { name: z.optional(soundName) }),
  doing('shake', { en: 'Shake the picture', ru: 'Тряхнуть кадр' }, { strength: z._default(between(0, 1), 0.5) }),
  /** The share of the level's baked light that is left. */
  doing('lights', { en: 'Dim the lights', ru: 'Приглушить свет' }, { to: between(0, 1) }),
  /** Takes the controls away until `resume` or the end of the list. It can be skipped. */
  doing('scene', { en: 'Begin a cutscene', ru: 'Начать сцену' }, {}),
  doing('resume', { en: 'End the cutscene', ru: 'Закончить сцену' }, {}),
  cameraMove,
  doing(
    'teleport',
    { en: 'Go to a level', ru: 'Перейти на уровень' },
    { level: levelName, spawn: z._default(spawnName, 'default') },
  ),
  doing('ending', { en: 'End the game', ru: 'Закончить игру' }, { name: endingName }),
]);

export const actions = z.array(action).check(z.maxLength(MAX_ACTIONS));

const innerActions = z._default(actions, []);

/** It fires when the player is in its zone and its condition holds. With neither, it fires on arrival. */
export const trigger = z.strictObject({
  id: name,
  zone: z.optional(zone),
  if: z.optional(condition),
  /** Fires again each time that it becomes true. */
  repeats: z._default(z.boolean(), false),
  actions,
  /** Run each time that the player comes to be in the zone with the condition not holding, while it may yet fire. */
  else: z.optional(actions),
});

/** Those of a list, and at any depth those of its branches and topics. */
export const everyAction = (list: readonly Action[]): Action[] =>
  list.flatMap((each) => {
    if (each.do === 'branch') return [each, ...everyAction([...each.actions, ...each.else])];
    return each.do === 'talk' ? [each, ...everyAction(each.topics.flatMap((topic) => topic.actions))] : each;
  });

/** A list less some actions, at any depth. */
export const actionsWhere = (list: readonly Action[], isKept: (action: Action) => boolean): Action[] =>
  list.filter(isKept).map((each) => {
    const within = (inner: Action[]): Action[] => actionsWhere(inner, isKept);
    if (each.do === 'branch') return { ...each, actions: within(each.actions), else: within(each.else) };
    if (each.do !== 'talk') return each;
    return { ...each, topics: each.topics.map((topic) => ({ ...topic, actions: within(topic.actions) })) };
  });

export type Placing = z.output<typeof placing>;
export type Action = z.output<typeof action>;
export type Verb = Action['do'];
export type ActionOf<V extends Verb> = Extract<Action, { do: V }>;
export type Trigger = z.output<typeof trigger>;
