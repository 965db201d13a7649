import { EYE_HEIGHT } from '../../actors/Actor';
import type { LineEvent } from '../../actors/events';
import type { World } from '../../actors/World';
import { TICK, ticksIn } from '../../math/time';
import { raised } from '../../math/vector';
import type { Game } from '../../schema/game';
import { lineEventOf, speakerOf } from '../../systems/lines';
import { currentLanguage, say } from '../../text';
import type { Line, Speech } from '../cues';
import { timbreOf } from './timbres';

/** Metres. */
const RANGE = 40;
/** A game's file of this name is looped under the calls of speakers that the game has given no voice. */
export const RADIO_VOICE = 'radio-voice';

const isLooped = (game: Game, line: LineEvent): boolean =>
  line.radio &&
  line.recording === undefined &&
  Object.hasOwn(game.sounds, RADIO_VOICE) &&
  !Object.hasOwn(game.speakers, line.speaker ?? '');

/** A thought has no voice: many are hints about keys, and a player who mutters them all is never alone with the house. */
const isVoiced = (game: Game, line: LineEvent): boolean =>
  (line.radio || (line.speaker ?? line.who ?? line.recording) !== undefined) && speakerOf(game, line).volume !== 0;

function speechOf(game: Game, line: LineEvent): Speech {
  const { text, seconds, pace, radio, speaker, who, recording } = line;
  const takes = recording === undefined ? [] : [`${recording}.${currentLanguage()}`, recording];
  const take = takes.find((name) => Object.hasOwn(game.sounds, name));
  const usual = who === 'player' ? game.stock.sounds.playerSpeaker : {};
  const timbre = timbreOf(speaker ?? who ?? '', { ...usual, ...speakerOf(game, line) });
  return { text: say(text), seconds, pace, radio, timbre, file: take && game.sounds[take] };
}

/** Keeps track of who is speaking, and of how far into their lines they are. */
export class LineSounds {
  private world?: World;
  private spoken: { line: LineEvent; began: number }[] = [];

  /** Once for each tick. */
  hear(world: World): void {
    const { events, tick, game } = world;
    // Another world is another game, or a loaded one.
    if (world !== this.world) this.spoken = [];
    this.world = world;
    this.spoken = this.spoken.filter(({ line, began }) => tick < began + ticksIn(line.seconds));
    for (const event of events) {
      if (event.type === 'lineSkipped' || (event.type === 'cutsceneEnded' && event.skipped)) this.spoken = [];
      if (event.type !== 'caption' || !isVoiced(game, event)) continue;
      const others = this.spoken.filter(({ line }) => line.speaker !== event.speaker || line.who !== event.who);
      this.spoken = [...others, { line: event, began: tick }];
    }
  }

  get isAnyoneSpeaking(): boolean {
    return this.spoken.length > 0;
  }

  wantsLoop({ game }: World): boolean {
    return this.spoken.some(({ line }) => isLooped(game, line));
  }

  lines({ game, here, tick }: World): Line[] {
    return this.spoken.flatMap(({ line, began }): Line[] => {
      if (isLooped(game, line)) return [];
      const actor = [...here.enemies, ...here.objects].find(({ id }) => id === line.who);
      return [
        {
          name: `${began} ${line.speaker} ${line.who}`,
          speech: speechOf(game, line),
          elapsed: (tick - began) * TICK,
          bus: line.radio && !actor ? 'near' : 'world',
          position: actor && raised(actor.position, EYE_HEIGHT),
          range: RANGE,
          gain: speakerOf(game, line).volume,
        },
      ];
    });
  }
}

/** The next line of each script, and the first of each answer on offer, to be made ready before they are due. */
export const speechAhead = ({ game, scripts }: World): Speech[] =>
  scripts
    .flatMap(({ left }) => left.find((action) => action.do === 'caption' || action.do === 'talk') ?? [])
    .flatMap((next) => (next.do === 'talk' ? next.topics.flatMap(({ actions }) => actions.slice(0, 1)) : next))
    .flatMap((action) => (action.do === 'caption' ? lineEventOf(game, action) : []))
    .filter((line) => isVoiced(game, line) && !isLooped(game, line))
    .map((line) => speechOf(game, line));
