import { element } from '../../ui/element';
import { TEXT } from '../../ui/oldText';
import type { Exhibit, Settings } from './Exhibit';
import { button, choice, group, slider, toggle } from './fields';

const RANGES = { speed: [0, 3, 0.05], blend: [0, 1, 0.01], angle: [-90, 90, 1] } as const;

type KeyOf<Value> = { [Key in keyof Settings]: Settings[Key] extends Value ? Key : never }[keyof Settings];

/** The controls for one model. `attach` is given one of `objects`, and a bone unless it goes in the hand. */
export function controlsFor(
  exhibit: Exhibit,
  objects: string[],
  attach: (object: string | undefined, bone: number | undefined) => void,
): HTMLElement[] {
  const words = TEXT.viewer;
  const { settings, model } = exhibit;
  const { rig, grip } = model.character;
  const clips = [words.none, ...rig.clips.map(({ name }) => name)];
  const bones = rig.bones.map(({ name }, index) => name || `#${index}`);
  const range = (key: KeyOf<number> & keyof typeof words, limits: keyof typeof RANGES): HTMLElement =>
    slider(words[key], RANGES[limits], settings[key], (value) => (settings[key] = value));
  const flag = (key: KeyOf<boolean>): HTMLElement => toggle(words[key], settings[key], (is) => (settings[key] = is));
  const clip = (key: 'clip' | 'partner' | 'upperBody'): HTMLElement =>
    choice(words[key], clips, settings[key] + 1, (index) => {
      settings[key] = index - 1;
      if (key !== 'partner') exhibit.restart();
    });

  const attached = { object: -1, place: 0 };
  const places = grip ? [words.hand, ...bones] : bones;
  const reattach = (change: Partial<typeof attached>): void => {
    const { object, place } = Object.assign(attached, change);
    const bone = grip ? place - 1 : place;
    attach(object < 0 ? undefined : objects[object], bone < 0 ? undefined : bone);
  };

  return [
    group(
      words.playing,
      clip('clip'),
      range('speed', 'speed'),
      element('div', '', flag('backwards'), flag('loops'), flag('keepsRootMotion')),
      clip('partner'),
      range('blend', 'blend'),
      clip('upperBody'),
      button(words.restart, () => exhibit.restart()),
    ),
    group(
      words.bones,
      flag('showsSkeleton'),
      choice(words.bone, bones, settings.bone, (index) => (settings.bone = index)),
      range('yaw', 'angle'),
      range('pitch', 'angle'),
      range('roll', 'angle'),
      choice(words.attach, [words.none, ...objects], 0, (index) => reattach({ object: index - 1 })),
      choice(words.attachTo, places, 0, (place) => reattach({ place })),
    ),
    ...model.warnings.map((warning) => element('p', 'hint', warning)),
  ];
}
