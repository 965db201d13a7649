// The real simulation with performers beside it, as the game has them, and a record of where their bones went.
import { castOf } from '../../src/animation/casting';
import { enemyActing } from '../../src/animation/enemyActing';
import { Performer } from '../../src/animation/Performer';
import { playerActing } from '../../src/animation/playerActing';
import { isUnder } from '../../src/animation/Rig';
import { folderHost } from '../../src/cli/hosts';
import { surfaceUnder } from '../../src/depth/floors';
import { add, distance, flatDistance, subtract } from '../../src/math/vector';
import { ModelFiles } from '../../src/project/ModelFiles';
import { run } from '../support/world';

const files = new ModelFiles(folderHost('example'), {});
const characters = new Map();

export function stockCharacter(name) {
  if (!characters.has(name))
    characters.set(
      name,
      files.read(name).then(({ character }) => character),
    );
  return characters.get(name);
}

/** With `everyone`, that character plays all the parts. */
export async function stageOf(world, everyone = undefined) {
  const parts = castOf(world.game, world.place.plan);
  const roles = await Promise.all(
    [world.player, ...world.here.enemies].map(async (actor) => {
      const { model, quirk } = parts.get(actor.id);
      const performer = new Performer(everyone ?? (await stockCharacter(model)), actor, world.place.map, quirk);
      const direct =
        actor === world.player
          ? playerActing(performer, world, () => ({ name: 'handgun', isLong: false }))
          : enemyActing(performer, world, actor, quirk);
      return { performer, direct, film: [] };
    }),
  );
  const play = (ticks, command = {}) =>
    run(world, ticks, command, () => {
      for (const { performer, direct, film } of roles) {
        performer.tick(direct);
        film.push(frameOf(performer, world));
      }
    });
  return { player: roles[0], enemies: roles.slice(1), play };
}

export function frameOf({ character, animator, placement, legs }, world) {
  const { bones, hull } = character.rig;
  const origin = placement.latest.position;
  const skin = animator.skeleton.hull().map((point) => add(origin, point));
  const measured = (point) => ({ point, gap: point[1] - surfaceUnder(world.place.map, point, 0.4) });
  return {
    origin,
    skin,
    clip: animator.body.current?.clip.name,
    bones: bones.map((_, bone) => add(origin, animator.skeleton.positionOf(bone))),
    feet: character.legs.map(({ limb }, leg) => ({
      isPlanted: legs.feet[leg].isPlanted,
      skin: skin.filter((_, at) => isUnder(bones, hull[at].bone, limb[2])).map(measured),
    })),
  };
}

/** Metres. A vertex this near to the floor is on it. */
const TOUCHING = 0.01;

/** The farthest that any vertex of a foot goes while it stays on the floor. */
export function worstSlide(film, counts = () => true) {
  const touched = new Map();
  let worst = 0;
  for (const { feet } of film) {
    feet.forEach((foot, leg) =>
      foot.skin.forEach(({ point, gap }, vertex) => {
        const key = `${leg} ${vertex}`;
        if (Math.abs(gap) > TOUCHING || !counts(foot)) touched.delete(key);
        else if (!touched.has(key)) touched.set(key, point);
        else worst = Math.max(worst, flatDistance(touched.get(key), point));
      }),
    );
  }
  return worst;
}

export const lowestGap = ({ skin }) => Math.min(...skin.map(({ gap }) => gap));

export const shareGrounded = (film) =>
  film.filter(({ feet }) => feet.some((foot) => Math.abs(lowestGap(foot)) <= 2 * TOUCHING)).length / film.length;

/** The greatest change of a point's move from one tick to the next, in metres. A jump of that far scores that much. */
export const worstJolt = (points) =>
  Math.max(
    ...points
      .slice(2)
      .map((point, at) => distance(subtract(point, points[at + 1]), subtract(points[at + 1], points[at]))),
  );
