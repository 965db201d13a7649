import type { World } from '../../actors/World';
import { saveOf, type Save } from '../../world/save';
import { textOf, type SavedProgress, type Snapshot } from './entries';
import type { Saves } from './Saves';

/**
 * Keeps one run's progress in an autosave of its own. It is handed on at a death, so that a run keeps to one.
 * Every write throws if storage refuses; a death goes back to the right place all the same, until the page closes.
 */
export class RunSaver {
  /** The tick whose state is in storage. A tab that is left idle writes nothing, and so never displaces one in play. */
  private storedTick: number | undefined;

  /** `checkpoint` is where a death goes back to. A run that goes on from an `autosave` takes over its place. */
  constructor(
    private readonly saves: Saves,
    public checkpoint?: Save,
    private autosave?: Snapshot,
  ) {}

  /** Saves made at save points. */
  get count(): number {
    return this.checkpoint?.count ?? 0;
  }

  /** Play has begun, or begun again after a death. */
  begin(world: World): void {
    this.storedTick = undefined;
    this.keepMoment(world);
  }

  keepMoment(world: World): void {
    if (world.tick === this.storedTick) return;
    const moment = this.capture(world, this.count);
    const checkpoint = (this.checkpoint ??= moment);
    const hasDied = world.player.state === 'dead';
    const isLater = moment.hash !== checkpoint.hash;
    this.store({ checkpoint, hasDied, moment: isLater && !hasDied ? moment : undefined }, world);
  }

  keepCheckpoint(world: World): void {
    if (world.player.state !== 'dead') this.checkpoint = this.capture(world, this.count);
    this.begin(world);
  }

  /** Says whether it did: it does not if the slot has changed since it was seen. */
  writeSlot(world: World, slot: Snapshot): boolean {
    const saved = this.capture(world, this.count + 1);
    const isWritten = this.saves.replace(slot, JSON.stringify(saved));
    if (isWritten) this.moveCheckpoint(saved);
    return isWritten;
  }

  /** Gives the text of the file. */
  writeFile(world: World): string {
    const saved = this.capture(world, this.count + 1);
    this.moveCheckpoint(saved);
    return JSON.stringify(saved);
  }

  /** The text of a file that leaves the checkpoint where it is. */
  exportMoment(world: World): string {
    return JSON.stringify(world.player.state === 'dead' ? this.checkpoint : this.capture(world, this.count));
  }

  /** The player has given up all since the checkpoint. One that a slot holds too, or a new game's, is not kept twice. */
  dropMoment(world: World): void {
    const { checkpoint, autosave, saves } = this;
    if (!checkpoint || !autosave) return;
    const isInSlot = saves.slots().some(({ progress }) => progress?.checkpoint.hash === checkpoint.hash);
    const text = textOf({ checkpoint });
    this.storedTick = world.tick;
    if (isInSlot || checkpoint.state.tick === 0) saves.remove(autosave);
    else if (saves.replace(autosave, text)) this.autosave = { name: autosave.name, text };
  }

  isKeptIn({ name }: Snapshot): boolean {
    return name === this.autosave?.name;
  }

  private moveCheckpoint(saved: Save): void {
    this.checkpoint = saved;
    this.storedTick = undefined;
  }

  private capture(world: World, count: number): Save {
    return saveOf(world, { savedAt: Date.now(), count });
  }

  private store(progress: SavedProgress, { tick }: World): void {
    this.autosave = this.saves.autosave(textOf(progress), this.autosave);
    this.storedTick = tick;
  }
}
