// How a level sounds when its file does not say.
import { behaviourOf } from '../../actors/objectTypes';
import type { LevelPlan } from '../../schema/level';
import type { GridPlan } from '../../schema/scenery';
import type { Acoustic, StandardSound } from '../../schema/soundNames';

type Room = GridPlan['rooms'][number];

/** Cubic metres. */
const HALL_VOLUME = 700;
/** Times as long as it is wide. */
const CORRIDOR_SHAPE = 3.5;

const sidesOf = ({ from, to }: Room): number[] => [Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])];
const volumeOf = (room: Room): number => sidesOf(room).reduce((volume, side) => volume * side, room.height);

const largestRoom = ({ grid }: LevelPlan): Room | undefined =>
  grid?.rooms.toSorted((a, b) => volumeOf(b) - volumeOf(a)).at(0);

export function acousticOf(plan: LevelPlan): Acoustic {
  if (plan.sound.acoustic) return plan.sound.acoustic;
  const room = largestRoom(plan);
  if (!room) return plan.lighting?.sky || plan.weather.fog || plan.weather.rain > 0 ? 'open' : 'room';
  if (room.ceiling === null) return room.walls === null ? 'open' : 'street';
  if (plan.water) return room.walls?.startsWith('tile') ? 'baths' : 'cistern';
  if (Math.max(...sidesOf(room)) >= CORRIDOR_SHAPE * Math.min(...sidesOf(room))) return 'corridor';
  return volumeOf(room) >= HALL_VOLUME ? 'hall' : 'room';
}

const AIRS: Record<Acoustic, StandardSound[]> = {
  open: ['wind'],
  street: ['wind'],
  room: ['room-tone'],
  corridor: ['room-tone', 'draught'],
  hall: ['room-tone', 'draught'],
  baths: ['room-tone', 'drips'],
  cistern: ['depths', 'drips'],
};

export function ambienceOf(plan: LevelPlan): string[] {
  if (plan.sound.ambience) return plan.sound.ambience;
  const acoustic = acousticOf(plan);
  const isOutside = AIRS[acoustic].includes('wind');
  const ambience = [...AIRS[acoustic]];
  if (plan.weather.rain > 0) ambience.push('rain');
  if (plan.water) ambience.push(isOutside && !plan.water.zone ? 'sea' : 'lapping');
  return ambience;
}

const isSafeRoom = ({ objects, enemies }: LevelPlan): boolean =>
  enemies.length === 0 && objects.some((object) => behaviourOf(object) === 'savePoint');

export const musicOf = (plan: LevelPlan): string => plan.sound.music ?? (isSafeRoom(plan) ? 'safe' : 'silence');
