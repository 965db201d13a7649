import type { Command } from '../actors/Command';
import { ticksIn } from '../math/time';
import { CLEAR_CHANGE, CameraRelativeMovement, type Steering, type Viewpoint } from './CameraRelativeMovement';
import { degreesApart, type Lean } from './lean';
import type { InputSettings } from './settings';
import type { InputRouter } from './InputRouter';

/** Holding struggles as fast as a brisk thumb would. */
const STRUGGLE_TICKS = ticksIn(1 / 7.5);
/** How far back a stick must be for run to mean a quick turn. A thumb that sags while turning is not asking for one. */
const FIRMLY_BACK = -0.75;

export interface InputSituation extends Viewpoint {
  player: { heading: number; state: string; weapon: string | null };
}

/** Turns what is held and pressed into one tick's command, in the manner that the settings ask for. */
export class CommandBuilder {
  /** What the toggles have switched on. */
  readonly latched = { aim: false, run: false };
  private readonly relativeMovement = new CameraRelativeMovement();
  /** The angle that the player was walking at, with camera-relative movement. It is not a wish to aim that way. */
  private walkingAngle: number | undefined;
  private struggleTicks = 0;

  constructor(private readonly router: InputRouter) {}

  /** A raised weapon is lowered. Running is a preference, and is kept. */
  reset(): void {
    this.latched.aim = false;
    this.walkingAngle = undefined;
  }

  /** `look` is a second stick's turn. */
  take(lean: Lean, look: number, settings: InputSettings, situation: InputSituation): Command {
    const { router, latched } = this;
    const { player } = situation;
    const isRelative = settings.movement === 'camera' && situation.cameraId !== 'firstPerson';
    const isBacking = !isRelative && lean.forward <= FIRMLY_BACK;
    this.toggle(settings, player.weapon !== null, isBacking);

    const aim = settings.aim === 'toggle' ? latched.aim : router.isDown('aim');
    const isAiming = aim && player.weapon !== null;
    const motion = isAiming ? this.aim(lean) : this.walk(lean, isRelative, situation);
    if (motion.course === undefined) motion.turn ||= look;

    const wantsRun = settings.run === 'toggle' && !isBacking ? latched.run : router.isDown('run');
    const run = wantsRun && (isBacking || motion.forward > 0);
    // There is one running pace, however far over the stick is.
    if (run && !isAiming) motion.forward = Math.sign(motion.forward);

    const isQuickTurn = router.wasPressed('quickTurn') && !isAiming;
    const command: Command = {
      ...(isQuickTurn ? { forward: -1, turn: 0, run: true } : { ...motion, run }),
      aim,
      action: this.struggles(settings, player.state) || router.wasPressed('action'),
      reload: router.wasPressed('reload'),
      flashlight: router.wasPressed('flashlight'),
    };
    if (aim && !settings.autoAim) command.manualAim = true;
    router.forgetPresses();
    return command;
  }

  private toggle(settings: InputSettings, isArmed: boolean, isBacking: boolean): void {
    const { router, latched } = this;
    if (router.wasPressed('aim')) latched.aim = !latched.aim;
    // Whoever reaches for run with a weapon raised wants to be gone.
    if (router.wasPressed('run') && latched.aim && settings.aim === 'toggle') {
      Object.assign(latched, { aim: false, run: true });
    } else if (router.wasPressed('run') && !isBacking) latched.run = !latched.run;
    latched.aim &&= settings.aim === 'toggle' && isArmed;
    latched.run &&= settings.run === 'toggle';
  }

  private walk(lean: Lean, isRelative: boolean, situation: InputSituation): Steering {
    this.walkingAngle = isRelative && lean.strength > 0 ? lean.angle : undefined;
    if (isRelative) return this.relativeMovement.steer(lean, situation, situation.player.heading);
    this.relativeMovement.reset();
    return { forward: lean.forward, turn: lean.turn };
  }

  /** The same in both kinds of movement: across turns the player, and up and down choose the height. */
  private aim({ angle, strength, height, turn }: Lean): Steering {
    const { walkingAngle } = this;
    if (walkingAngle !== undefined && strength > 0 && degreesApart(angle, walkingAngle) <= CLEAR_CHANGE) {
      return { forward: 0, turn: 0 };
    }
    this.walkingAngle = undefined;
    this.relativeMovement.reset();
    return { forward: height, turn };
  }

  private struggles({ struggle }: InputSettings, state: string): boolean {
    const isHolding = struggle === 'hold' && state === 'grabbed' && this.router.isDown('action');
    this.struggleTicks = isHolding ? this.struggleTicks + 1 : 0;
    return this.struggleTicks % STRUGGLE_TICKS === 1;
  }
}
