// A `talk` holds its script until a topic is chosen. The answer is then put in front of it, and so needs no state of its own.
import type { Script, World } from '../actors/World';
import { everyAction, type ActionOf, type Topic } from '../schema/script';
import { holds } from './conditions';
import { beginCutscene } from './cutscenes';
import { setFlag } from './flags';
import { keepInLog } from './lines';

/** A topic, and its place in its `talk`, by which a command chooses it. */
export interface Offer {
  index: number;
  topic: Topic;
}

const offersOf = (world: World, { topics }: ActionOf<'talk'>): Offer[] =>
  topics
    .map((topic, index) => ({ index, topic }))
    .filter(({ topic }) => holds(world, topic.if) && !world.flags.some((flag) => flag === topic.once));

/** It runs again on each tick of waiting, so that the offers follow their conditions. With none left, it is over. */
export function talk(world: World, { topics }: ActionOf<'talk'>, script: Script): void {
  const again = { do: 'talk', topics } as const;
  const isOver = offersOf(world, again).length === 0;
  if (isOver && !(script.hasScene && world.scene?.talk)) return;
  beginCutscene(world, script).talk = isOver ? 'listening' : 'choosing';
  if (isOver) return;
  script.left.unshift(again);
  script.wait = 1;
}

/** What the player may say now. */
export function topicsOffered(world: World): Offer[] {
  const action = world.scene?.talk === 'choosing' && world.scripts.find(({ hasScene }) => hasScene)?.left.at(0);
  return action && action.do === 'talk' ? offersOf(world, action) : [];
}

export function chooseTopic(world: World, script: Script, chosen: number): void {
  const topic = topicsOffered(world).find(({ index }) => index === chosen)?.topic;
  if (!topic) return;
  beginCutscene(world, script).talk = 'listening';
  setFlag(world, topic.once);
  keepInLog(world, { text: topic.text });
  script.left.splice(0, Number(topic.ends), ...topic.actions);
}

/** Whether the cutscene that is playing has offered topics, or will. A skip then takes one line, and never a choice. */
export function isInConversation({ scene, scripts }: World): boolean {
  const left = everyAction(scripts.find(({ hasScene }) => hasScene)?.left ?? []);
  const next = left.find((action) => action.do === 'talk' || (action.do === 'resume' && !action.if));
  return scene?.talk !== undefined || next?.do === 'talk';
}

export function skipLine(world: World, script: Script): void {
  script.wait = 0;
  world.events.push({ type: 'lineSkipped' });
}
