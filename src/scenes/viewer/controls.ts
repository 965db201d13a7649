import { element } from '../../platform/element';
import { t } from '../../text';
import type { ViewedModel, Settings } from './ViewedModel';
import { button, choice, group, slider, toggle } from './fields';

const RANGES = { speed: [0, 3, 0.05], blend: [0, 1, 0.01], angle: [-90, 90, 1] } as const;

type KeyOf<Value> = { [Key in keyof Settings]: Settings[Key] extends Value ? Key : never }[keyof Settings];

/** The controls for one model. `attach` is given one of `objects`, and a bone unless it goes in the hand. */
export function controlsFor(
  viewed: ViewedModel,
  objects: string[],
  attach: (object: string | undefined, bone: number | undefined) => void,
): HTMLElement[] {
  const { settings, model } = viewed;
  const { rig, grip } = model.character;
  const clips = [t('viewer.none'), ...rig.clips.map(({ name }) => name)];
  const bones = rig.bones.map(({ name }, index) => name || `#${index}`);
  const range = (key: 'speed' | 'blend' | 'yaw' | 'pitch' | 'roll', limits: keyof typeof RANGES): HTMLElement =>
    slider(t(`viewer.${key}`), RANGES[limits], settings[key], (value) => (settings[key] = value));
  const flag = (key: KeyOf<boolean>): HTMLElement =>
    toggle(t(`viewer.${key}`), settings[key], (is) => (settings[key] = is));
  const clip = (key: 'clip' | 'partner' | 'upperBody'): HTMLElement =>
    choice(t(`viewer.${key}`), clips, settings[key] + 1, (index) => {
      settings[key] = index - 1;
      if (key !== 'partner') viewed.restart();
    });

  const attached = { object: -1, place: 0 };
  const places = grip ? [t('viewer.hand'), ...bones] : bones;
  const reattach = (change: Partial<typeof attached>): void => {
    const { object, place } = Object.assign(attached, change);
    const bone = grip ? place - 1 : place;
    attach(object < 0 ? undefined : objects[object], bone < 0 ? undefined : bone);
  };

  return [
    group(
      t('viewer.playing'),
      clip('clip'),
      range('speed', 'speed'),
      element('div', '', flag('backwards'), flag('loops'), flag('keepsRootMotion')),
      clip('partner'),
      range('blend', 'blend'),
      clip('upperBody'),
      button(t('viewer.restart'), () => viewed.restart()),
    ),
    group(
      t('viewer.bones'),
      flag('showsSkeleton'),
      choice(t('viewer.bone'), bones, settings.bone, (index) => (settings.bone = index)),
      range('yaw', 'angle'),
      range('pitch', 'angle'),
      range('roll', 'angle'),
      choice(t('viewer.attach'), [t('viewer.none'), ...objects], 0, (index) => reattach({ object: index - 1 })),
      choice(t('viewer.attachTo'), places, 0, (place) => reattach({ place })),
    ),
    ...model.warnings.map((warning) => element('p', 'hint', warning)),
  ];
}
