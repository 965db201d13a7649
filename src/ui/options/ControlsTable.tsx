import type { VNode } from 'preact';
import { DIRECTIONS, isDirection, PLAY_CONTROLS, type Device, type PlayControl } from '../../input/bindings';
import type { Controls } from '../../input/Controls';
import { ICON_BOX, ICONS, type TouchButton } from '../../input/touch/icons';
import { t } from '../text';
import './controls.css';

const BUTTONS = PLAY_CONTROLS.filter((control): control is TouchButton => !isDirection(control));

/** What does what, at a glance, on the device in use unless another is given. */
export function ControlsTable({ controls, device = controls.device }: { controls: Controls; device?: Device }): VNode {
  const cap = (control: PlayControl): VNode => <kbd key={control}>{controls.labelOf(control, device)}</kbd>;
  const icon = (control: TouchButton): VNode => (
    <svg class="touch-icon" viewBox={ICON_BOX} aria-hidden="true">
      <path d={ICONS[control]} />
    </svg>
  );
  const stick = t(device === 'pad' ? 'controls.leftStick' : 'controls.touch.stick');
  return (
    <dl class="controls-table">
      <div class="moving">
        <dt>{t('controls.move')}</dt>
        <dd>{device === 'keys' ? DIRECTIONS.map(cap) : <i>{stick}</i>}</dd>
      </div>
      {BUTTONS.map((control) => (
        <div key={control}>
          <dt>{t(`controls.${control}`)}</dt>
          <dd>{device === 'touch' ? icon(control) : cap(control)}</dd>
        </div>
      ))}
    </dl>
  );
}
