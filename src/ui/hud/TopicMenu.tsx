import { render } from 'preact';
import type { Command } from '../../actors/Command';
import type { World } from '../../actors/World';
import type { MenuSound } from '../../audio/cues';
import type { Control } from '../../input/bindings';
import { wrapIndex } from '../../math/scalar';
import { ticksIn } from '../../math/time';
import { element } from '../../platform/element';
import { isInConversation, topicsOffered, type Offer } from '../../systems/conversations';
import { say, t } from '../../text';
import type { CaptionLine } from './CaptionQueue';
import { Lines } from './HudView';

/** Whoever hurries through the lines presses once too often, and must not choose by it. A pause or a move shows thought. */
const DEAF_TICKS = ticksIn(0.4);

/** The choices of a conversation. It is not one of the `Menus`, since the world goes on behind it. */
export class TopicMenu {
  private readonly layer = element('div', 'talk');
  private offers: Offer[] = [];
  /** The row under the pointer. It goes back to the top whenever the topics are others. */
  private row = 0;
  private listed = '';
  private calmTicks = 0;
  private chosen?: number;
  private isClicked = false;
  private shown = '';

  constructor(
    parent: HTMLElement,
    private readonly sound: (name: MenuSound) => void,
  ) {
    parent.append(this.layer);
  }

  /** Says whether it took the press. */
  press(control: Control): boolean {
    const { offers, row } = this;
    if (offers.length === 0) return false;
    if (control === 'action') this.choose(offers[row]);
    else if (control === 'up' || control === 'down')
      this.mark(wrapIndex(row + (control === 'up' ? -1 : 1), offers.length));
    else return false;
    return true;
  }

  /** What has been asked for since the last tick. A click on the picture is as a press of the action key. */
  takeCommand(): Partial<Command> {
    const { chosen: topic, isClicked } = this;
    [this.chosen, this.isClicked] = [undefined, false];
    return topic !== undefined ? { topic } : isClicked ? { action: true } : {};
  }

  tick(world: World): void {
    this.offers = topicsOffered(world);
    this.calmTicks = this.offers.length > 0 ? this.calmTicks + 1 : 0;
    if (world.scene && this.offers.length === 0) return;
    const listed = JSON.stringify(this.offers.map(({ topic }) => topic.text));
    if (listed !== this.listed) this.row = 0;
    this.listed = listed;
  }

  /** `question` is the line that the topics answer. */
  draw(world: World, isCovered: boolean, question: CaptionLine | undefined): void {
    this.layer.hidden = isCovered || !isInConversation(world);
    if (this.layer.hidden) return void (this.shown = '');
    const { offers, row } = this;
    const topics = offers.map(({ topic: { text, ends } }) => ({
      text: say(text),
      isStale: !ends && (world.said ?? []).some(([said]) => said === text),
    }));
    const shown = JSON.stringify([topics, row, question]);
    if (shown === this.shown) return;
    this.shown = shown;
    render(
      topics.length === 0 ? (
        <div class="hurry" onClick={() => (this.isClicked = true)} />
      ) : (
        <div class="topics">
          <Lines class="question" lines={question ? [question] : []} />
          <div class="scrolls">
            <nav aria-label={t('speech.topics')} style={{ '--half': Math.ceil(topics.length / 2) }}>
              {topics.map(({ text, isStale }, index) => (
                <button
                  key={index}
                  class={isStale ? 'choice stale' : 'choice'}
                  aria-current={index === row}
                  onPointerMove={({ pointerType }) => pointerType === 'mouse' && this.mark(index)}
                  onClick={() => this.choose(this.offers[index])}
                >
                  {text}
                </button>
              ))}
            </nav>
          </div>
        </div>
      ),
      this.layer,
    );
    this.layer.querySelector<HTMLElement>('[aria-current=true]')?.focus();
  }

  dispose(): void {
    this.layer.remove();
  }

  private mark(row: number): void {
    if (row === this.row) return;
    this.sound('move');
    this.row = row;
    this.calmTicks = DEAF_TICKS;
  }

  private choose(offer: Offer | undefined): void {
    const isHurried = this.calmTicks < DEAF_TICKS;
    this.calmTicks = 0;
    if (!offer || isHurried) return;
    this.sound('confirm');
    this.chosen = offer.index;
  }
}
