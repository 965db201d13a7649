import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Device } from '../../input/bindings';
import type { Controls } from '../../input/Controls';
import { DEFAULT_INPUT, type InputSettings } from '../../input/settings';
import { t } from '../../text';
import { useMenus } from '../Menus';
import { Choice, Confirm, Picker, Toggle, type Setting } from '../widgets';
import { BindingRows } from './BindingRows';
import { ControlsTable } from './ControlsTable';
import './controls.css';

interface ControlsPageProps {
  controls: Controls;
  settings: InputSettings;
  onChange: (settings: InputSettings) => void;
}

const DEVICES: Device[] = ['keys', 'pad', 'touch'];

/** The rows of the options that say how the game is played. */
export function ControlsPage({ controls, settings, onChange }: ControlsPageProps): VNode {
  const menus = useMenus();
  const [device, setDevice] = useState(controls.device);
  const setting = <Key extends keyof InputSettings>(key: Key): Omit<Setting<InputSettings[Key]>, 'label'> => ({
    value: settings[key],
    onChange: (value) => onChange({ ...settings, [key]: value }),
  });
  const named = <Value extends 'hold' | 'toggle' | 'mash'>(...values: Value[]): [Value, string][] =>
    values.map((value) => [value, t(`controls.${value}`)]);
  const confirmReset = (): void =>
    menus.push(
      <Confirm
        question={t('controls.reset.question')}
        yes={t('controls.reset.yes')}
        onYes={() => onChange(DEFAULT_INPUT)}
      />,
    );

  return (
    <div class="controls-page">
      <Picker
        label={t('controls.movement')}
        options={[
          ['tank', t('controls.movement.tank')],
          ['camera', t('controls.movement.camera')],
        ]}
        {...setting('movement')}
      />
      <p class="hint">{t(`controls.movement.${settings.movement}.note`)}</p>
      <Picker label={t('controls.aiming')} options={named('hold', 'toggle')} {...setting('aim')} />
      <Picker label={t('controls.running')} options={named('hold', 'toggle')} {...setting('run')} />
      <Picker label={t('controls.struggle')} options={named('mash', 'hold')} {...setting('struggle')} />
      <Toggle label={t('controls.autoAim')} {...setting('autoAim')} />
      <Toggle label={t('controls.rumble')} {...setting('rumble')} />

      <h2>{t('controls.buttons')}</h2>
      <Picker
        label={t('controls.device')}
        options={DEVICES.map((each) => [each, t(`controls.device.${each}`)])}
        value={device}
        onChange={setDevice}
      />
      {device === 'touch' ? (
        <>
          <ControlsTable controls={controls} device="touch" />
          <p class="hint">{t('controls.touch.note')}</p>
        </>
      ) : (
        <BindingRows key={device} controls={controls} device={device} {...setting(device)} />
      )}
      <nav>
        <Choice onChoose={confirmReset}>{t('controls.reset')}</Choice>
      </nav>
    </div>
  );
}
