import { Fragment, type VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import {
  PAUSE_INPUT,
  PLAY_CONTROLS,
  SLOTS,
  type Bindings,
  type BoundDevice,
  type PlayControl,
} from '../../input/bindings';
import type { Controls } from '../../input/Controls';
import { canBind, rebind, type BindingSlot } from '../../input/rebind';
import { t } from '../../text';
import { useMenus } from '../Menus';
import { Panel } from '../Panel';
import { Choice } from '../widgets';

interface BindingRowsProps {
  controls: Controls;
  device: BoundDevice;
  value: Bindings;
  onChange: (bindings: Bindings) => void;
}

const nameOf = (control: PlayControl): string => t(`controls.${control}`);

/** A row for each control, with a button for each of its inputs. What a change did is said under its row. */
export function BindingRows({ controls, device, value, onChange }: BindingRowsProps): VNode {
  const menus = useMenus();
  const [news, setNews] = useState<{ control: PlayControl; text: string; bindings: Bindings }>();
  const labelOf = (input: string | undefined): string | undefined => input && controls.labelOfInput(device, input);

  const bind = (slot: BindingSlot, input: string): void => {
    const { control, index } = slot;
    const result = rebind(value, slot, input);
    if (result.outcome === 'refused') return;
    const from = 'from' in result ? result.from : control;
    const words = { input: labelOf(input) ?? '', old: labelOf(value[control].at(index)) ?? '', from: nameOf(from) };
    const sentences = [t(`controls.${result.outcome}`, { ...words, control: nameOf(control) })];
    if (result.bindings[from].length === 0) sentences.push(t('controls.unbound', { control: nameOf(from) }));
    setNews({ control, text: sentences.join(' '), bindings: result.bindings });
    onChange(result.bindings);
  };

  const slotButton = (slot: BindingSlot): VNode => {
    const input = value[slot.control].at(slot.index);
    const label = labelOf(input);
    const isFixed = input === PAUSE_INPUT[device];
    const ask = (): void =>
      menus.push(<AskForInput controls={controls} slot={slot} old={label} onInput={(next) => bind(slot, next)} />);
    return (
      <button
        key={slot.index}
        class="binding"
        aria-label={t('controls.slot', { control: nameOf(slot.control), input: label ?? t('controls.empty') })}
        aria-disabled={isFixed}
        onClick={isFixed ? undefined : ask}
      >
        {label !== undefined && <kbd>{label}</kbd>}
      </button>
    );
  };

  // After a reset, the news is no longer true.
  const isFresh = JSON.stringify(news?.bindings) === JSON.stringify(value);
  return (
    <>
      {PLAY_CONTROLS.map((control) => (
        <Fragment key={control}>
          <div class={`row bindings ${value[control].length === 0 ? 'unbound' : ''}`}>
            <span class="label">{nameOf(control)}</span>
            <span class="value">
              {Array.from({ length: SLOTS[device] }, (_, index) => slotButton({ device, control, index }))}
            </span>
          </div>
          {isFresh && news?.control === control && <News key={news.text} text={news.text} />}
        </Fragment>
      ))}
    </>
  );
}

const reveal = (line: HTMLElement | null): void => line?.scrollIntoView({ block: 'nearest' });

const News = ({ text }: { text: string }): VNode => (
  <p ref={reveal} class="hint news" role="alert">
    {text}
  </p>
);

interface AskProps {
  controls: Controls;
  slot: BindingSlot;
  /** The label of what is in the slot now. */
  old: string | undefined;
  onInput: (input: string) => void;
}

/** Takes the next key or button. Pause backs out, and so does anything on the other device. */
function AskForInput({ controls, slot: { device, control }, old, onInput }: AskProps): VNode {
  const menus = useMenus();
  const [wasRefused, setRefused] = useState(false);
  useLayoutEffect(
    () =>
      controls.capture((source, input) => {
        const isAnswer = source === device && input !== PAUSE_INPUT[device];
        if (isAnswer && !canBind(device, input)) {
          menus.sound('refuse');
          return setRefused(true);
        }
        menus.sound(isAnswer ? 'confirm' : 'cancel');
        menus.pop();
        if (isAnswer) onInput(input);
      }),
    [controls, menus, device, onInput],
  );
  return (
    <Panel look="slip" heading={t(`controls.ask.${device}`, { control: nameOf(control) })} onCancel={() => menus.pop()}>
      <p role="alert">{wasRefused ? t('controls.refused') : null}</p>
      {old !== undefined && (
        <p>
          <kbd>{old}</kbd> {t('controls.ask.clear')}
        </p>
      )}
      <p>
        <kbd>{controls.labelOf('pause', controls.device === 'keys' ? 'keys' : device)}</kbd> {t('controls.ask.leave')}
      </p>
      <nav>
        <Choice onChoose={() => menus.pop()}>{t('shell.cancel')}</Choice>
      </nav>
    </Panel>
  );
}
