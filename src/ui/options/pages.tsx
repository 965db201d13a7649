import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { setFullScreen } from '../../platform/fullScreen';
import { t } from '../../text';
import { TEXT_SIZES } from '../../text/sizes';
import { useMenus } from '../Menus';
import type { Notice } from '../Notice';
import { Panel } from '../Panel';
import { Picker, Slider, Toggle, type Setting } from '../widgets';
import type { Chosen, Options } from './Options';

export interface GeneralPageProps {
  options: Options;
  /** Each with its name for itself. */
  languages: [tag: string, name: string][];
}

export interface PicturePageProps {
  options: Options;
  notice: Notice;
  post: { showsTestCard: boolean };
}

const setting = <Key extends Exclude<keyof Chosen, 'input'>>(options: Options, key: Key): Setting<Chosen[Key]> => ({
  label: t(`options.${key}`),
  value: options.now[key],
  onChange: (value) => options.set({ [key]: value }),
});

export function GeneralPage({ options, languages }: GeneralPageProps): VNode {
  const sizes = Object.keys(TEXT_SIZES) as Chosen['textSize'][];
  return (
    <>
      <h2>{t('options.text')}</h2>
      <Picker {...setting(options, 'language')} options={languages} />
      <Picker {...setting(options, 'textSize')} options={sizes.map((size) => [size, t(`options.${size}`)])} />
      <h2>{t('options.sound')}</h2>
      <Slider {...setting(options, 'masterVolume')} />
      <Slider {...setting(options, 'effectsVolume')} />
      <Slider {...setting(options, 'musicVolume')} />
      <Toggle {...setting(options, 'soundCaptions')} />
    </>
  );
}

export function PicturePage({ options, notice, post }: PicturePageProps): VNode {
  const menus = useMenus();
  const pictures = ['retro', 'clean'] as const;
  const fill = (fullScreen: boolean): void => {
    options.set({ fullScreen });
    setFullScreen(fullScreen).catch(() => notice.show(t('options.fullScreenRefused')));
  };
  return (
    <>
      <button class="row" onClick={() => menus.push(<TestCard options={options} post={post} />)}>
        <span class="label">{t('options.brightness')}</span>
        <span class="value alone">{t('options.testCard')}</span>
      </button>
      <Picker {...setting(options, 'picture')} options={pictures.map((name) => [name, t(`options.${name}`)])} />
      {document.fullscreenEnabled && (
        <Toggle label={t('options.fullScreen')} value={document.fullscreenElement !== null} onChange={fill} />
      )}
      <h2>{t('options.comfort')}</h2>
      <Toggle {...setting(options, 'reducedFlashing')} />
      <Toggle {...setting(options, 'reducedMotion')} />
      <p class="hint">{t('options.comfortAbout')}</p>
    </>
  );
}

/** The card itself is drawn by the post pass, so that it goes through the very curve that the game does. */
function TestCard({ options, post }: Omit<PicturePageProps, 'notice'>): VNode {
  const menus = useMenus();
  useLayoutEffect(() => {
    post.showsTestCard = true;
    return () => void (post.showsTestCard = false);
  }, [post]);
  return (
    <Panel
      class="test-card"
      heading={t('options.brightness')}
      hints={t('options.testCardAbout')}
      onCancel={() => menus.pop()}
    >
      <Slider {...setting(options, 'brightness')} />
    </Panel>
  );
}
