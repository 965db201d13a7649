import type { VNode } from 'preact';
import { ICONS } from '../../input/touch/icons';
import { t } from '../../text';
import { TouchIcon } from '../options/TouchIcon';
import type { CaptionLine } from './CaptionQueue';
import { Clocks, type Clock } from './Clocks';
import type { Rounds } from './prompts';

/** All that is written over the game in one frame. */
export interface Showing {
  speech: CaptionLine[];
  notes: CaptionLine[];
  sounds: CaptionLine[];
  objective: CaptionLine[];
  /** The action key's label, which a touch screen has none of, and what it would do. */
  button: string | undefined;
  prompt?: string | undefined;
  struggle?: 'mash' | 'hold' | undefined;
  skip?: string | undefined;
  isCutscene: boolean;
  rounds?: Rounds | undefined;
  place?: string | undefined;
  clocks: Clock[];
  hasAutosaved: boolean;
}

export function HudView(showing: Showing): VNode {
  const { button, prompt, struggle, rounds, place } = showing;
  return (
    <>
      <div class={showing.isCutscene ? 'letterbox closed' : 'letterbox'} />
      <div class="above">
        {place && <p class="place">{place}</p>}
        <Lines class="leads" lines={showing.objective} />
      </div>
      <Clocks clocks={showing.clocks} />
      <Lines class="sounds" lines={showing.sounds} />
      <div class="below">
        <Lines class="caption" lines={[...showing.speech, ...showing.notes]} />
        <div class="action">
          {prompt && <Prompt class="prompt" button={button} text={prompt} />}
          {struggle && <Prompt class={`struggle ${struggle}`} button={button} text={t(`hud.${struggle}`)} />}
        </div>
      </div>
      {showing.skip && <Prompt class="skip" button={button} text={showing.skip} />}
      {rounds && (
        <p class={rounds.loaded > 0 ? 'rounds' : 'rounds empty'}>
          <b>{rounds.loaded}</b> / {rounds.spare}
        </p>
      )}
      {showing.hasAutosaved && <p class="autosaved typed">{t('hud.autosaved')}</p>}
    </>
  );
}

const Prompt = (props: { class: string; button: string | undefined; text: string }): VNode => (
  <p class={props.class}>
    <kbd>{props.button ?? <TouchIcon strokes={ICONS.action} />}</kbd> {props.text}
  </p>
);

export const Lines = (props: { class: string; lines: CaptionLine[] }): VNode => (
  <div class={props.class} role="status">
    {props.lines.map(({ text, speaker, kind }) => (
      <p key={`${speaker} ${text}`} class={kind}>
        {speaker && <span class="speaker typed">{speaker} </span>}
        {text}
      </p>
    ))}
  </div>
);
