import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef, useState } from 'preact/hooks';
import { ICON_UNITS, ICONS, type IconName } from '../icons';
import { phrase } from '../text';

export const Icon = ({ name, colour }: { name: IconName; colour?: string }): JSX.Element => (
  <svg class="icon" viewBox={`0 0 ${ICON_UNITS} ${ICON_UNITS}`} style={{ color: colour }} aria-hidden="true">
    <path d={ICONS[name]} />
  </svg>
);

interface ButtonProps {
  label: string;
  icon?: IconName;
  /** The key that does the same. */
  keys?: string;
  isBare?: boolean;
  isOn?: boolean;
  isPrime?: boolean;
  disabled?: boolean;
  onClick: () => void;
  children?: ComponentChildren;
}

/** A bare one shows only its icon. */
export const Button = ({
  label,
  icon,
  keys,
  isBare,
  isOn,
  isPrime,
  disabled,
  onClick,
  children,
}: ButtonProps): JSX.Element => (
  <button
    type="button"
    class={isPrime ? 'prime' : isBare ? 'bare' : undefined}
    title={keys ? `${label} (${keys})` : label}
    aria-label={label}
    aria-pressed={isOn}
    disabled={disabled}
    onClick={onClick}
  >
    {icon && <Icon name={icon} />}
    {!isBare && <span>{label}</span>}
    {children}
  </button>
);

interface EntryProps {
  label: string;
  value: string;
  placeholder?: string;
  /** Offered while typing. */
  suggestions?: readonly string[];
  kind?: 'line' | 'lines' | 'number';
  step?: number;
  onEnter: (text: string) => void;
}

/** What is typed counts on Enter, or when the field or the page is left. If it is refused, the old value comes back. */
export function Entry({
  label,
  value,
  placeholder,
  suggestions,
  kind = 'line',
  step,
  onEnter,
}: EntryProps): JSX.Element {
  const [typed, setTyped] = useState<string>();
  const list = useId();
  const enter = (text: string): void => {
    setTyped(undefined);
    if (text !== value) onEnter(text);
  };
  useLayoutEffect(() => {
    if (typed === undefined) return undefined;
    const typing = new AbortController();
    const leave = (): void => {
      typing.abort();
      enter(typed);
    };
    // The first comes early enough for the browser to finish storing the edit. A tab that is discarded has only the second.
    for (const type of ['beforeunload', 'visibilitychange']) addEventListener(type, leave, { signal: typing.signal });
    return () => typing.abort();
  });
  const shared = {
    'aria-label': label,
    value: typed ?? value,
    placeholder,
    spellcheck: kind === 'lines',
    onInput: ({ currentTarget }: { currentTarget: { value: string } }) => setTyped(currentTarget.value),
    onChange: ({ currentTarget }: { currentTarget: { value: string } }) => enter(currentTarget.value),
  };
  if (kind === 'lines') return <textarea rows={1} {...shared} />;
  if (kind === 'number') return <input type="number" step={step ?? 'any'} {...shared} />;
  return (
    <>
      <input type="text" list={suggestions && list} {...shared} />
      {suggestions && (
        <datalist id={list}>
          {suggestions.map((each) => (
            <option key={each} value={each} />
          ))}
        </datalist>
      )}
    </>
  );
}

interface ChooserProps {
  label: string;
  value: string;
  options: [value: string, label: string][];
  onChoose: (value: string) => void;
}

/** A value that is not on offer is shown all the same, marked. */
export const Chooser = ({ label, value, options, onChoose }: ChooserProps): JSX.Element => (
  <select aria-label={label} value={value} onChange={({ currentTarget }) => onChoose(currentTarget.value)}>
    {!options.some(([each]) => each === value) && (
      <option value={value}>{phrase('form.unknown', { name: value })}</option>
    )}
    {options.map(([each, text]) => (
      <option key={each} value={each}>
        {text}
      </option>
    ))}
  </select>
);

const UNSET_COLOUR = '#2a3436';

/** It is made afresh for each value, so that a redraw does not snatch back a colour that is being picked. */
export const ColourWell = ({
  label,
  value,
  onChoose,
}: {
  label: string;
  value?: string;
  onChoose: (code: string) => void;
}): JSX.Element => (
  <input
    key={value}
    type="color"
    aria-label={label}
    title={label}
    defaultValue={value ?? UNSET_COLOUR}
    onChange={({ currentTarget }) => onChoose(currentTarget.value)}
  />
);

export function Dialog({
  title,
  onClose,
  children,
}: {
  title: string;
  onClose: () => void;
  children: ComponentChildren;
}): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  return (
    <dialog ref={dialog} aria-label={title} onClose={onClose}>
      <h2>{title}</h2>
      {children}
    </dialog>
  );
}

/** Puts elements that live outside preact, such as canvases, into its tree. */
export function Holder({ elements }: { elements: HTMLElement[] }): JSX.Element {
  return (
    <div
      class="holder"
      ref={(holder) => elements.forEach((each) => each.parentNode === holder || holder?.append(each))}
    />
  );
}
