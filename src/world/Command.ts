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
  /** Choices from the inventory, by item. */
  use?: string;
  drop?: string;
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
