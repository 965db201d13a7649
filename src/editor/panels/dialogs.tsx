import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { addLevel } from '../addLevel';
import type { Editor } from '../Editor';
import type { DialogName } from '../Session';
import { phrase, type EditorTextKey } from '../text';
import { Button, Dialog } from './widgets';

interface Props {
  editor: Editor;
  close: () => void;
}

function NewLevelDialog({ editor, close }: Props): JSX.Element {
  const [title, setTitle] = useState('');
  const [isStart, setStart] = useState(false);
  return (
    <Dialog title={phrase('bar.newLevel')} onClose={close}>
      <form method="dialog" onSubmit={() => addLevel(editor.session, title, isStart)}>
        <label>
          {phrase('dialog.levelName')}
          <input
            type="text"
            required
            maxLength={100}
            value={title}
            onInput={({ currentTarget }) => setTitle(currentTarget.value)}
          />
        </label>
        <label class="tick">
          <input type="checkbox" checked={isStart} onChange={({ currentTarget }) => setStart(currentTarget.checked)} />
          {phrase('dialog.startsHere')}
        </label>
        <div class="buttons">
          <Button label={phrase('dialog.cancel')} onClick={close} />
          <button type="submit" class="prime">
            {phrase('dialog.create')}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function ExportDialog({ editor: { publisher, session, lightBaker }, close }: Props): JSX.Element {
  const { isBusy } = publisher;
  const problems = session.faultCount;
  const stop = (): void => {
    publisher.cancel();
    close();
  };
  const begin = (light: 'final' | 'draft'): void => void publisher.export(light).then(close);
  return (
    <Dialog title={phrase('export.title')} onClose={stop}>
      <p>{phrase('export.about')}</p>
      {problems > 0 && <p class="fault">{phrase('export.problems', { count: problems })}</p>}
      {isBusy && (
        <p role="status">
          {lightBaker.now
            ? phrase(`light.making.${lightBaker.now.grade.name}`, { name: lightBaker.now.id })
            : phrase('export.packing')}
        </p>
      )}
      {isBusy && <progress value={lightBaker.now && lightBaker.share} />}
      <div class="buttons">
        <Button label={phrase('dialog.cancel')} onClick={stop} />
        <Button label={phrase('export.quick')} disabled={isBusy} onClick={() => begin('draft')} />
        <Button label={phrase('export.final')} isPrime disabled={isBusy} onClick={() => begin('final')} />
      </div>
    </Dialog>
  );
}

const KEYS: [keys: string, does: EditorTextKey][] = [
  ['← ↑ → ↓', 'keys.cursor'],
  ['W A S D', 'keys.walls'],
  ['F C', 'keys.slabs'],
  ['PageUp PageDown', 'keys.storey'],
  ['0–9 Esc', 'keys.tools'],
  ['Enter', 'keys.use'],
  ['Shift+←', 'keys.nudge'],
  ['Q E', 'keys.raise'],
  ['R Shift+R', 'keys.turn'],
  ['Ctrl+C Ctrl+V Ctrl+D', 'keys.copy'],
  ['Delete', 'command.remove'],
  ['Ctrl+Z Ctrl+Y', 'keys.undo'],
  ['V', 'keys.fly'],
  ['L Shift+L', 'keys.light'],
  ['P', 'keys.play'],
  ['+ − Home', 'keys.zoom'],
  ['Ctrl+S', 'bar.save'],
];

const KeysDialog = ({ close }: Props): JSX.Element => (
  <Dialog title={phrase('bar.keys')} onClose={close}>
    <dl>
      {KEYS.map(([keys, does]) => (
        <div key={keys}>
          <dt>
            {keys.split(' ').map((key) => (
              <kbd key={key}>{key}</kbd>
            ))}
          </dt>
          <dd>{phrase(does)}</dd>
        </div>
      ))}
    </dl>
    <div class="buttons">
      <Button label={phrase('dialog.close')} isPrime onClick={close} />
    </div>
  </Dialog>
);

export const DIALOGS: Record<DialogName, (props: Props) => JSX.Element> = {
  newLevel: NewLevelDialog,
  export: ExportDialog,
  keys: KeysDialog,
};
