import type { Vec3 } from '../math/vector';
import type { CombatEvent } from './combatEvents';
import type { MechanismEvent } from './mechanism';

type CarryingEvent =
  | { type: 'itemTaken' | 'itemDropped' | 'itemUsed' | 'itemMade'; item: string; count: number }
  | { type: 'itemStored' | 'itemFetched'; item: string; count: number }
  | { type: 'catchOpened'; item: string }
  /** There is no slot for it. */
  | { type: 'inventoryFull'; item: string }
  | { type: 'radioSwitched' | 'flashlightSwitched'; on: boolean };

/** `id` is an object's. */
type ObjectEvent =
  /** A lock has refused the player. `text` is the level's own refusal, and `key` the missing item. */
  | { type: 'doorLocked'; id: string; key?: string; text?: string }
  /** With no key, it was by its code. */
  | { type: 'doorUnlocked'; id: string; key?: string }
  | { type: 'doorOpened' | 'doorClosed' | 'leverPulled' | 'valveTurned' | 'liftStarted' | 'codeWrong'; id: string }
  /** A lock that wants an item has been offered the right one, or a wrong one. */
  | { type: 'itemFitted'; id: string; item: string }
  | { type: 'itemRefused'; id: string; text?: string }
  /** It was used, and says how the player's hands work it. */
  | { type: 'worked'; id: string }
  | { type: 'examined'; id: string; text: string }
  | { type: 'crateBroken'; id: string; position: Vec3 }
  /** The page answers these by opening a menu. */
  | { type: 'trunkOpened' | 'saveAsked' | 'itemAsked'; id: string }
  | { type: 'codeAsked'; id: string; digits: number };

export interface LineEvent {
  type: 'caption';
  text: string;
  speaker?: string;
  radio: boolean;
  seconds: number;
  /** The actor whose mouth moves: "player" or an id. A thought has none. */
  who?: string;
  /** For `syllablesOf`. */
  pace?: number;
  recording?: string;
  /** It is a line of the cutscene that is playing. */
  isInCutscene?: boolean;
}

type ScriptEvent =
  | LineEvent
  /** The line that was being said has been cut short. */
  | { type: 'lineSkipped' }
  | { type: 'objectiveChanged' | 'objectiveClosed'; text: string }
  | { type: 'sound'; name: string; position?: Vec3 }
  | { type: 'shake'; strength: number }
  | { type: 'tideTurned'; tide: string }
  | { type: 'cutsceneBegan' }
  | { type: 'cutsceneEnded'; skipped: boolean }
  | { type: 'ending'; name: string };

/** What happened in a tick. Pictures, sounds, captions and enemies' ears listen; no system calls them. */
export type WorldEvent =
  | CombatEvent
  | CarryingEvent
  | ObjectEvent
  | MechanismEvent
  | ScriptEvent
  | { type: 'footstep'; position: Vec3; running: boolean }
  | { type: 'pursuerAtDoor' | 'pursuerEntered'; position: Vec3 }
  | { type: 'levelLeft' }
  | { type: 'levelEntered' };
