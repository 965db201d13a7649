import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Controls } from '../../input/Controls';
import { wrapIndex } from '../../math/scalar';
import { t } from '../../text';
import { useControls, useMenus } from '../Menus';
import { Panel } from '../Panel';
import { ControlsPage } from './ControlsPage';
import { GeneralPage, PicturePage, type GeneralPageProps, type PicturePageProps } from './pages';

const TABS = ['general', 'picture', 'controls'] as const;

type OptionsMenuProps = GeneralPageProps & PicturePageProps & { controls: Controls };

export function OptionsMenu({ options, languages, notice, post, controls }: OptionsMenuProps): VNode {
  const menus = useMenus();
  const [shown, show] = useState(0);
  useControls((control) => {
    const isOnTabs = document.activeElement?.role === 'tab';
    const steps: Record<string, number | undefined> = {
      previous: -1,
      next: 1,
      ...(isOnTabs && { left: -1, right: 1 }),
    };
    const step = steps[control];
    if (!step) return false;
    menus.sound('page');
    show((index) => wrapIndex(index + step, TABS.length));
    return true;
  });
  // Only the open tab takes the focus. It is made anew as the tab changes, so that the focus falls back on it.
  const tabs = (
    <div class="tabs" role="tablist">
      {TABS.map((name, index) => (
        <button
          key={`${name} ${index === shown}`}
          role="tab"
          aria-selected={index === shown}
          tabIndex={index === shown ? 0 : -1}
          data-sound="page"
          onClick={() => show(index)}
        >
          {t(`options.${name}Tab`)}
        </button>
      ))}
    </div>
  );
  const tab = TABS[shown];
  return (
    <Panel look="paper" class="options" heading={t('shell.options')} aside={tabs} onCancel={() => menus.pop()}>
      {tab === 'general' && <GeneralPage options={options} languages={languages} />}
      {tab === 'picture' && <PicturePage options={options} notice={notice} post={post} />}
      {tab === 'controls' && (
        <ControlsPage controls={controls} settings={options.now.input} onChange={(input) => options.set({ input })} />
      )}
    </Panel>
  );
}
