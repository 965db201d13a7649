/** All that the player does in one tick. It is the only way into the world. */
export interface Command {
  /** 1 walks and -1 backs away. While aiming, 1 aims high and -1 low. */
  forward: number;
  /** 1 turns left and -1 right. */
  turn: number;
  /** Held. */
  run: boolean;
  aim: boolean;
  /** True for one tick a press. */
  action: boolean;
  reload: boolean;
  flashlight: boolean;
  /** Whole degrees. For camera-relative movement: the player turns quickly to this heading, and `turn` is ignored. */
  course?: number;
  /** Held: aiming does not turn the player to an enemy. */
  manualAim?: boolean;
  /** Ends the cutscene that is playing. */
  skip?: boolean;
  /** At a mechanism: moves a part to a value that is one move away, or steps back from it. */
  work?: [part: string, to: number];
  leave?: boolean;
  /** Chooses one of the topics on offer, by its place in the `talk`. */
  topic?: number;
  /** How many saves the run has made at save points, when that has changed. */
  saves?: number;
  /** Choices from menus, by item. A tick with one of these does nothing else: the world stands still behind a menu. */
  use?: string;
  drop?: string;
  combine?: [string, string];
  /** Into the trunk, and out of it. */
  store?: string;
  fetch?: string;
  /** Digits for the lock that the player stands at. */
  code?: string;
  /** Asks for help with this objective. */
  hint?: string;
  /** An item for the lock that the player stands at. */
  offer?: string;
  /** An examined item whose back has been seen, and one whose catch is pressed. */
  turnOver?: string;
  openCatch?: string;
}

export const IDLE: Readonly<Command> = {
  forward: 0,
  turn: 0,
  run: false,
  aim: false,
  action: false,
  reload: false,
  flashlight: false,
};
