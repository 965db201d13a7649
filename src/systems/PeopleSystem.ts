// People never block a way: they step aside for the player, and go back afterwards.
import { peopleAmong, type Person } from '../actors/Person';
import { PLAYER } from '../actors/Player';
import type { World } from '../actors/World';
import { BODY_RADIUS } from '../depth/measures';
import { moveBody } from '../depth/move';
import { routeBetween } from '../depth/routes/routeBetween';
import { headingTo } from '../math/angle';
import { TICK, ticksIn } from '../math/time';
import { flatDistance, movedToward, type Vec3 } from '../math/vector';
import { legsAlong, turnLeg } from './legs';
import { givePart, isOnTheWay, markOf } from './parts';
import { isWithin } from './steering';

/** Metres from the player at which a follower stops, sets off and runs; and how often and how far it looks for a way. */
const FOLLOWING = { stops: 1.2, starts: 2, runs: 4, everyTicks: ticksIn(0.25), waypoints: 1500 };
/** Metres from the player: within which one gives way, and beyond which one's place must be to go back to it. */
const ELBOW_ROOM = { least: 2 * BODY_RADIUS, ample: 1 };
const RETURNING_SPEED = 0.8;

/** Before `directActors`. In a cutscene, people do only as they are told. */
export function steerPeople(world: World): void {
  for (const person of peopleAmong(world.here.objects)) {
    person.strideX = person.strideZ = 0;
    if (world.scene) continue;
    if (person.isFollowing && world.tick % FOLLOWING.everyTicks === 0) follow(world, person);
    if (!isOnTheWay(world, person) && person.clip === undefined) giveWay(world, person);
  }
}

export function movePeople({ here, place }: World): void {
  for (const person of peopleAmong(here.objects))
    if (person.strideX !== 0 || person.strideZ !== 0) moveBody(place.map, person);
}

/** One who is spoken to turns to the speaker, unless posed or busy. */
export function greet(world: World, person: Person): void {
  if (person.clip !== undefined || isOnTheWay(world, person)) return;
  givePart(world, person).legs.push(turnLeg(markOf(world, person), headingTo(person.position, world.player.position)));
}

function follow(world: World, person: Person): void {
  const { position } = world.player;
  if (isWithin(person, position, FOLLOWING.starts)) return;
  const route = routeBetween(world.place.map, person.position, position, FOLLOWING.waypoints);
  if (!route) return;
  const before = route.at(-2) ?? person.position;
  const corners = [...route.slice(0, -1), movedToward(position, before, FOLLOWING.stops)];
  const speed = isWithin(person, position, FOLLOWING.runs) ? PLAYER.walkSpeed : PLAYER.runSpeed;
  givePart(world, person).legs = legsAlong({ to: person.position, heading: person.heading }, corners, speed);
  delete person.post;
}

function giveWay({ player }: World, person: Person): void {
  const { position, post } = person;
  const stepTo = ([x, , z]: Vec3): void => {
    person.strideX = x - position[0];
    person.strideZ = z - position[2];
  };
  if (isWithin(person, player.position, ELBOW_ROOM.least)) {
    if (!person.isFollowing) person.post ??= [position[0], position[1], position[2]];
    const away = flatDistance(position, player.position);
    const share = Math.min(ELBOW_ROOM.least - away, PLAYER.runSpeed * TICK) / (away || 1);
    // Aslant, so that one who is met head on is passed and not driven along.
    const [x, z] = [(position[0] - player.position[0]) * share, (position[2] - player.position[2]) * share];
    const side = x * player.strideZ - z * player.strideX < 0 ? -1 : 1;
    stepTo([position[0] + x + side * z, 0, position[2] + z - side * x]);
  } else if (post && flatDistance(position, post) < RETURNING_SPEED * TICK) {
    person.position = post;
    delete person.post;
  } else if (post && [post, position].every((point) => !isWithin(player, point, ELBOW_ROOM.ample)))
    stepTo(movedToward(position, post, RETURNING_SPEED * TICK));
}
