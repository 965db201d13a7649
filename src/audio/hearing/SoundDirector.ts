import { isAlive } from '../../actors/Actor';
import type { Enemy } from '../../actors/Enemy';
import type { WorldEvent } from '../../actors/events';
import { PLAYER } from '../../actors/Player';
import type { LevelMemory, World } from '../../actors/World';
import { lerp } from '../../math/scalar';
import { ticksIn } from '../../math/time';
import type { SoundSource } from '../../schema/sound';
import { holds } from '../../systems/conditions';
import type { Cue, Line, Listener, Loop } from '../cues';
import { diceOf } from '../dsp/signal';
import { combatCues } from './combatCues';
import { EnemySounds, nearestEnemies } from './EnemySounds';
import { ambienceOf, musicOf } from './guesses';
import { LineSounds, RADIO_VOICE } from './LineSounds';
import { mechanismCues, stationLoops } from './mechanismSounds';
import { fireLoops, machineLoops, radioLoops, sourceLoops } from './stateLoops';
import { traitOf } from './voices';
import { doorSound, isCar, resolved, wayOut, worldCues } from './worldCues';

/** Below this health a heartbeat is heard. The pairs are for there and for near death; seconds are between beats. */
const HEART = { health: PLAYER.health / 3, seconds: [0.95, 0.5], gain: [0.55, 1.2] };
/** The music outlasts the hunt, so that it does not stop and start as an enemy loses and finds the player. */
const PURSUIT_LINGERS = ticksIn(4);
const AT_REST: readonly Enemy['state'][] = ['idle', 'feeding', 'lying', 'shamming', 'dead'];
/** Seconds. */
const FADE = { ambience: 0.8, music: 3, pursuit: 1.2, voice: 0.12 };
/** What is left of the music and the static while someone speaks. */
const UNDER_A_VOICE = 0.4;
const CLOSING_BEHIND = 0.6;

/** A pursuer who is still on the other side of a door has music whatever its kind. */
function chaseMusicOf({ game, here, pursuit, place }: World): string | undefined {
  const musicFor = ({ kind }: Pick<Enemy, 'kind'>): string | undefined => traitOf(game, kind, 'chaseMusic');
  if (!pursuit)
    return here.enemies
      .filter(({ state }) => !AT_REST.includes(state))
      .map(musicFor)
      .find(Boolean);
  const pursuer = place.plan.enemies.find(({ id }) => id === place.plan.pursuer);
  return (pursuer && musicFor(pursuer)) ?? 'pursuit';
}

/** Decides what is heard, from a world that it only reads. It knows nothing of Web Audio. */
export class SoundDirector {
  private readonly dice = diceOf(1);
  private enemySounds = new EnemySounds(this.dice);
  private readonly lineSounds = new LineSounds();
  private here?: LevelMemory;
  private events?: WorldEvent[];
  private nearest: Enemy[] = [];
  private ambience: string[] = [];
  private closingDoor?: string;
  /** Ticks of the world at which something is next due, or ends. */
  private readonly due = new Map<SoundSource, number>();
  private nextHeartbeat = 0;
  private chase?: { music: string; ends: number };

  /** Whether this is a level, or a loaded game, that has not been heard yet. */
  isNew(world: World): boolean {
    return world.here !== this.here;
  }

  /** The sounds that begin in this tick. */
  cues(world: World): Cue[] {
    const arrival = this.isNew(world) ? this.arrive(world) : [];
    if (world.events === this.events) return arrival;
    this.events = world.events;
    this.lineSounds.hear(world);
    for (const event of world.events) this.note(world, event);
    const happened = world.events.flatMap((event) => [
      ...combatCues(world, event),
      ...worldCues(world, event),
      ...mechanismCues(world, event),
    ]);
    if (world.transit) return happened;
    this.nearest = nearestEnemies(world);
    const chaseMusic = chaseMusicOf(world);
    if (chaseMusic) this.chase = { music: chaseMusic, ends: world.tick + PURSUIT_LINGERS };
    return [
      ...arrival,
      ...happened,
      ...this.enemySounds.cues(world, this.nearest),
      ...this.nowAndThen(world),
      ...this.heartbeat(world),
    ];
  }

  /** The sounds that should be looping now. */
  loops(world: World, listener: Listener): Loop[] {
    const { isAnyoneSpeaking } = this.lineSounds;
    const isAliveStill = isAlive(world.player);
    const background = isAliveStill ? this.music(world) : [];
    if (world.transit) return background;
    if (isAliveStill) background.push(...radioLoops(world, listener, this.nearest));
    return [
      ...background.map((loop) => (isAnyoneSpeaking ? { ...loop, gain: (loop.gain ?? 1) * UNDER_A_VOICE } : loop)),
      ...(this.lineSounds.wantsLoop(world) ? [{ name: RADIO_VOICE, bus: 'near', fade: FADE.voice } as const] : []),
      ...this.ambience.map((name): Loop => ({ name, bus: 'near', fade: FADE.ambience })),
      ...sourceLoops(world),
      ...machineLoops(world),
      ...stationLoops(world),
      ...fireLoops(world),
    ];
  }

  /** What is being said now. */
  lines(world: World): Line[] {
    return this.lineSounds.lines(world);
  }

  private arrive(world: World): Cue[] {
    const door = this.closingDoor;
    this.here = world.here;
    this.ambience = ambienceOf(world.place.plan).map((name) => resolved(world, name));
    this.closingDoor = this.chase = undefined;
    this.nextHeartbeat = 0;
    this.due.clear();
    this.enemySounds = new EnemySounds(this.dice);
    return door ? [{ name: door, gain: CLOSING_BEHIND }] : [];
  }

  private note(world: World, event: WorldEvent): void {
    if (event.type === 'levelLeft') {
      const way = wayOut(world);
      this.closingDoor = way && !isCar(way) ? doorSound(world.game, way, 'close') : undefined;
    }
  }

  private music(world: World): Loop[] {
    const atRest = world.here.music ?? musicOf(world.place.plan);
    const chase = this.chase && world.tick < this.chase.ends ? this.chase.music : undefined;
    const name = world.here.musicOfVisit ?? chase ?? atRest;
    const isUrgent = name === chase || name === 'pursuit';
    return name === 'silence' ? [] : [{ name, bus: 'music', fade: isUrgent ? FADE.pursuit : FADE.music }];
  }

  private nowAndThen(world: World): Cue[] {
    return world.place.plan.sound.sources.flatMap((source) => {
      const { name, position, range, volume, every } = source;
      if (!every || !holds(world, source.if)) {
        this.due.delete(source);
        return [];
      }
      const due = this.due.get(source) ?? world.tick + ticksIn(this.dice(0, every[0]));
      this.due.set(source, world.tick < due ? due : world.tick + ticksIn(this.dice(...every)));
      return world.tick < due ? [] : [{ name: resolved(world, name), position, range, gain: volume }];
    });
  }

  private heartbeat({ player, tick }: World): Cue[] {
    if (!isAlive(player) || player.health > HEART.health || tick < this.nextHeartbeat) return [];
    const peril = 1 - player.health / HEART.health;
    this.nextHeartbeat = tick + ticksIn(lerp(HEART.seconds[0], HEART.seconds[1], peril));
    return [{ name: 'heartbeat', bus: 'near', gain: lerp(HEART.gain[0], HEART.gain[1], peril) }];
  }
}
