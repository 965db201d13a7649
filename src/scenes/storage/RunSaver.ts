import { saveOf, type Save } from '../../world/save';
import type { World } from '../../world/World';
import { textOf, withText, type Progress, type SaveText, type Snapshot } from './entries';
import type { Saves } from './Saves';

/**
 * Keeps one run's progress in an autosave of its own. It is handed on at a death, so that a run keeps to one.
 * Every write throws if storage refuses; a death goes back to the right place all the same, until the page closes.
 */
export class RunSaver {
  /** The tick whose state is in storage. A tab that is left idle writes nothing, and so never displaces one in play. */
  private storedTick: number | undefined;

  /** A run that goes on from an autosave is given its checkpoint, and takes over its place. */
  constructor(
    private readonly saves: Saves,
    private kept?: SaveText,
    private autosave?: Snapshot,
  ) {}

  /** Where a death goes back to. */
  get checkpoint(): Save | undefined {
    return this.kept?.save;
  }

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
    const checkpoint = (this.kept ??= moment);
    const hasDied = world.player.state === 'dead';
    const isLater = moment.save.hash !== checkpoint.save.hash;
    this.store({ checkpoint, hasDied, moment: isLater && !hasDied ? moment : undefined }, world);
  }

  keepCheckpoint(world: World): void {
    if (world.player.state !== 'dead') this.kept = this.capture(world, this.count);
    this.begin(world);
  }

  /** Says whether it did: it does not if the slot has changed since it was seen. */
  writeSlot(world: World, slot: Snapshot): boolean {
    const saved = this.capture(world, this.count + 1);
    const isWritten = this.saves.replace(slot, saved.text);
    if (isWritten) this.moveCheckpoint(saved);
    return isWritten;
  }

  /** Gives the text of the file. */
  writeFile(world: World): string {
    const saved = this.capture(world, this.count + 1);
    this.moveCheckpoint(saved);
    return saved.text;
  }

  /** The text of a file that leaves the checkpoint where it is. */
  exportMoment(world: World): string {
    return (world.player.state === 'dead' && this.kept ? this.kept : this.capture(world, this.count)).text;
  }

  /** The player has given up all since the checkpoint. One that a slot holds too, or a new game's, is not kept twice. */
  dropMoment(world: World): void {
    const { kept, autosave, saves } = this;
    if (!kept || !autosave) return;
    const { hash, state } = kept.save;
    const isInSlot = saves.slots().some(({ progress }) => progress?.checkpoint.save.hash === hash);
    this.storedTick = world.tick;
    if (isInSlot || state.tick === 0) saves.remove(autosave);
    else if (saves.replace(autosave, kept.text)) this.autosave = { name: autosave.name, text: kept.text };
  }

  isKeptIn({ name }: Snapshot): boolean {
    return name === this.autosave?.name;
  }

  private moveCheckpoint(saved: SaveText): void {
    this.kept = saved;
    this.storedTick = undefined;
  }

  private capture(world: World, count: number): SaveText {
    return withText(saveOf(world, { savedAt: Date.now(), count }));
  }

  private store(progress: Progress, { tick }: World): void {
    this.autosave = this.saves.autosave(textOf(progress), this.autosave);
    this.storedTick = tick;
  }
}
