import type { VNode } from 'preact';
import { DIRECTIONS, isDirection, PLAY_CONTROLS, type Device, type PlayControl } from '../../input/bindings';
import type { Controls } from '../../input/Controls';
import { ICONS, STICK_ICON, type TouchButton } from '../../input/touch/icons';
import { t } from '../../text';
import { TouchIcon } from './TouchIcon';
import './controls.css';

const BUTTONS = PLAY_CONTROLS.filter((control): control is TouchButton => !isDirection(control));

/** What does what, at a glance, on the device in use unless another is given. */
export function ControlsTable({ controls, device = controls.device }: { controls: Controls; device?: Device }): VNode {
  const cap = (control: PlayControl): VNode => <kbd key={control}>{controls.labelOf(control, device, false)}</kbd>;
  const stick = device === 'pad' ? <kbd>{t('controls.leftStick')}</kbd> : <TouchIcon strokes={STICK_ICON} />;
  return (
    <dl class="controls-table">
      <div>
        <dt>{t('controls.move')}</dt>
        <dd>{device === 'keys' ? DIRECTIONS.map(cap) : stick}</dd>
      </div>
      {BUTTONS.map((control) => (
        <div key={control}>
          <dt>{t(`controls.${control}`)}</dt>
          <dd>{device === 'touch' ? <TouchIcon strokes={ICONS[control]} /> : cap(control)}</dd>
        </div>
      ))}
    </dl>
  );
}
