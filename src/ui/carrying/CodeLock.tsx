import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { wrapIndex } from '../../math/scalar';
import { t } from '../../text';
import { useControls, useMenus } from '../Menus';
import { Key, Panel } from '../Panel';
import type { Carrying } from './Carrying';

const FACES = 10;
const wrapped = (face: number): number => wrapIndex(face, FACES);

/** A brass lock with a tumbler for each digit. */
export function CodeLock({ c, digits }: { c: Carrying; digits: number }): VNode {
  const menus = useMenus();
  const plate = useRef<HTMLDivElement>(null);
  const [{ faces, at, isWrong }, setState] = useState({
    faces: Array.from({ length: digits }, () => 0),
    at: 0,
    isWrong: false,
  });

  const set = (tumbler: number, face: number, next = tumbler): void => {
    menus.sound('move');
    setState({ faces: faces.with(tumbler, wrapped(face)), at: wrapIndex(next, digits), isWrong: false });
  };
  const pull = (): void => {
    c.choose({ code: faces.join('') });
    if (c.world.events.some(({ type }) => type === 'codeWrong')) setState({ faces, at, isWrong: true });
    else menus.close();
  };

  useControls((control) => {
    if (control === 'up' || control === 'down') set(at, faces[at] + (control === 'up' ? 1 : -1));
    else if (control === 'left' || control === 'previous') set(at, faces[at], at - 1);
    else if (control === 'right' || control === 'next') set(at, faces[at], at + 1);
    else if (control === 'action') pull();
    else return false;
    return true;
  });
  useLayoutEffect(() => {
    const type = ({ code, repeat, ctrlKey, metaKey, altKey }: KeyboardEvent): void => {
      if (repeat || ctrlKey || metaKey || altKey || plate.current?.closest('[inert]')) return;
      const digit = /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1];
      if (digit !== undefined) set(at, Number(digit), at + 1);
      else if (code === 'Backspace') set(wrapIndex(at - 1, digits), 0);
    };
    window.addEventListener('keydown', type, true);
    return () => window.removeEventListener('keydown', type, true);
  });

  const neighbour = (tumbler: number, by: number): VNode => (
    <button tabIndex={-1} data-sound="none" onClick={() => set(tumbler, faces[tumbler] + by)}>
      {wrapped(faces[tumbler] + by)}
    </button>
  );
  const hints = (
    <>
      <button class="pull" tabIndex={-1} data-sound="none" onClick={pull}>
        <span class="key-hint">
          <Key control="action" />
        </span>{' '}
        {t('carrying.pull')}
      </button>
      <span class={isWrong ? 'remark' : 'key-hint'} role="status">
        {t(isWrong ? 'carrying.wrongCode' : 'carrying.dial')}
      </span>
    </>
  );
  return (
    <Panel class="carrying lock" heading={t('carrying.lock')} onCancel={() => menus.pop()} hints={hints}>
      <div ref={plate} class={`plate ${isWrong ? 'wrong' : ''}`}>
        {faces.map((face, tumbler) => (
          <div
            key={tumbler}
            class={`tumbler ${tumbler === at ? 'current' : ''}`}
            onWheel={({ deltaY }) => set(tumbler, face - Math.sign(deltaY))}
          >
            {neighbour(tumbler, 1)}
            <output key={face} onClick={() => set(tumbler, face)}>
              {face}
            </output>
            {neighbour(tumbler, -1)}
          </div>
        ))}
      </div>
    </Panel>
  );
}
