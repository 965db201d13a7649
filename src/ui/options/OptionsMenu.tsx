import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { wrapIndex } from '../../math/scalar';
import type { Services } from '../../scenes/Screen';
import { useControls } from '../Menus';
import { Panel } from '../Panel';
import { t } from '../text';
import { ControlsPage } from './ControlsPage';
import { GeneralPage, PicturePage } from './pages';

const TABS = ['general', 'picture', 'controls'] as const;

export function OptionsMenu({ services }: { services: Services }): VNode {
  const { menus, options, controls } = services;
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
      {tab === 'general' && <GeneralPage services={services} />}
      {tab === 'picture' && <PicturePage services={services} />}
      {tab === 'controls' && (
        <ControlsPage controls={controls} settings={options.now.input} onChange={(input) => options.set({ input })} />
      )}
    </Panel>
  );
}
