// The plan and the 3D view, with the controls that lie over each.
import type { JSX } from 'preact';
import { DRAFT, FINAL } from '../../light/levels/model';
import { climb } from '../commands';
import type { Editor } from '../Editor';
import { tidy } from '../model/places';
import type { PlanOverlay } from '../Session';
import { phrase } from '../text';
import { leaveCamera, moveCameraHere, toggleFlight } from '../view/flying';
import { gradeOf } from '../work/LightBaker';
import { Palette } from './Palette';
import { Button, Entry, Holder } from './widgets';

const OVERLAYS: PlanOverlay[] = ['cameras', 'reach', 'depth'];

export function PlanPane({ editor: { session, plan } }: { editor: Editor }): JSX.Element {
  const { overlays, y } = session;
  return (
    <section class="pane plan-pane" aria-label={phrase('plan.title')}>
      <Holder elements={[plan.canvas]} />
      <div class="over top">
        <div class="cluster storey">
          <span>{phrase('plan.storey')}</span>
          <Entry
            kind="number"
            step={0.5}
            label={phrase('plan.storey')}
            value={String(y)}
            onEnter={(text) => session.set({ y: tidy(Number(text)) })}
          />
          <Button label={phrase('plan.up')} keys="Page Up" icon="up" isBare onClick={() => climb(session, 1)} />
          <Button label={phrase('plan.down')} keys="Page Down" icon="down" isBare onClick={() => climb(session, -1)} />
        </div>
        <div class="cluster">
          {OVERLAYS.map((each) => (
            <Button
              key={each}
              label={phrase(`overlay.${each}`)}
              isOn={overlays.has(each)}
              onClick={() => session.toggleOverlay(each)}
            />
          ))}
          <Button label={phrase('plan.fit')} keys="Home" icon="fit" isBare onClick={() => plan.fit()} />
        </div>
      </div>
      <Palette session={session} />
    </section>
  );
}

export function ViewPane({ editor }: { editor: Editor }): JSX.Element {
  const { session, marks, viewCamera, stageCanvas } = editor;
  const { isFlying, viewFault } = session;
  const { camera } = viewCamera;
  return (
    <section class="pane view-pane" aria-label={phrase('view.title')}>
      <div class="screen">
        <Holder elements={[stageCanvas, marks.canvas]} />
        {viewFault && (
          <p class="fault over bottom" role="alert">
            {viewFault}
          </p>
        )}
        <div class="over top">
          <span class="caption-tag" hidden={!camera || isFlying}>
            {phrase('view.through', { name: camera?.id ?? '' })}
          </span>
          <div class="cluster">
            {isFlying && (
              <Button
                label={phrase('view.leaveCamera')}
                keys="C"
                icon="camera"
                isPrime
                onClick={() => leaveCamera(editor)}
              />
            )}
            {isFlying && camera && (
              <Button
                label={phrase('view.moveCamera', { name: camera.id })}
                keys="M"
                onClick={() => moveCameraHere(editor)}
              />
            )}
            <Button
              label={phrase(isFlying ? 'view.land' : 'view.fly')}
              keys="V"
              icon="fly"
              onClick={() => toggleFlight(editor)}
            />
          </div>
        </div>
      </div>
      <LightBar editor={editor} />
    </section>
  );
}

function LightBar({ editor: { session, lightBaker } }: { editor: Editor }): JSX.Element {
  const { loaded, levelId } = session;
  const { now, share } = lightBaker;
  const grade = loaded?.built === 'current' && loaded.glb ? gradeOf(loaded.glb) : undefined;
  return (
    <div class="light-bar" role="group" aria-label={phrase('light.title')}>
      {now ? (
        <>
          <span>{phrase(`light.making.${now.grade.name}`, { name: now.id })}</span>
          <progress value={share} aria-label={phrase('light.title')} />
          <Button label={phrase('dialog.cancel')} onClick={() => lightBaker.cancel()} />
        </>
      ) : (
        <>
          <span class="state">{phrase(`light.is.${grade?.name ?? 'none'}`)}</span>
          <Button label={phrase('light.draft')} keys="L" onClick={() => void lightBaker.light(levelId, DRAFT)} />
          <Button label={phrase('light.final')} keys="Shift+L" onClick={() => void lightBaker.light(levelId, FINAL)} />
        </>
      )}
      <label title={phrase('light.autoAbout')}>
        <input
          type="checkbox"
          checked={lightBaker.isAutomatic}
          onChange={({ currentTarget }) => (lightBaker.isAutomatic = currentTarget.checked)}
        />
        {phrase('light.auto')}
      </label>
    </div>
  );
}
