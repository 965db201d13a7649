import type { ComponentChildren, VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { wrapIndex } from '../math/scalar';
import { t } from '../text';
import { useControls, useMenus } from './Menus';
import { Panel } from './Panel';

interface ChoiceProps {
  onChoose: () => void;
  /** It can still be reached, and refuses. */
  disabled?: boolean;
  autofocus?: boolean;
  children: ComponentChildren;
}

/** A line of a menu. A `<nav>` stacks them. */
export function Choice({ onChoose, disabled = false, autofocus, children }: ChoiceProps): VNode {
  return (
    <button class="choice" aria-disabled={disabled} autofocus={autofocus} onClick={disabled ? undefined : onChoose}>
      {children}
    </button>
  );
}

export interface Setting<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

/** A setting with a few values, each given with its name. Left and right step through them, and so does choosing it. */
export function Picker<Value>({
  label,
  value,
  options,
  onChange,
}: Setting<Value> & { options: [Value, string][] }): VNode {
  const menus = useMenus();
  const row = useRef<HTMLButtonElement>(null);
  const index = Math.max(
    0,
    options.findIndex(([each]) => each === value),
  );
  const step = (by: number): void => onChange(options[wrapIndex(index + by, options.length)][0]);
  useControls((control) => {
    if (document.activeElement !== row.current || (control !== 'left' && control !== 'right')) return false;
    menus.sound('move');
    step(control === 'left' ? -1 : 1);
    return true;
  });
  const onClick = ({ target }: MouseEvent): void => step((target as Element).matches('.earlier') ? -1 : 1);
  return (
    <button ref={row} class="row" data-sound="move" onClick={onClick}>
      <span class="label">{label}</span>
      <span class="value">
        <i class="earlier" />
        {options[index][1]}
        <i class="later" />
      </span>
    </button>
  );
}

export function Toggle(setting: Setting<boolean>): VNode {
  const options: [boolean, string][] = [
    [false, t('shell.off')],
    [true, t('shell.on')],
  ];
  return <Picker {...setting} options={options} />;
}

/** From 0 to 1, in twentieths. */
export function Slider({ label, value, onChange }: Setting<number>): VNode {
  return (
    <label class="row">
      <span class="label">{label}</span>
      <span class="value">
        <input
          type="range"
          min={0}
          max={1}
          step={0.05}
          value={value}
          onInput={({ currentTarget }) => onChange(currentTarget.valueAsNumber)}
        />
      </span>
    </label>
  );
}

interface ConfirmProps {
  question: string;
  /** The action itself, such as "Overwrite". */
  yes: string;
  onYes: () => void;
  children?: ComponentChildren;
}

/** To be pushed over another menu. It takes itself off again, and the safe answer has the focus. */
export function Confirm({ question, yes, onYes, children }: ConfirmProps): VNode {
  const menus = useMenus();
  const agree = (): void => {
    menus.pop();
    onYes();
  };
  return (
    <Panel look="slip" heading={question} onCancel={() => menus.pop()}>
      {children}
      <nav class="across">
        <Choice onChoose={agree}>{yes}</Choice>
        <Choice onChoose={() => menus.pop()} autofocus>
          {t('shell.cancel')}
        </Choice>
      </nav>
    </Panel>
  );
}
