import { render, type JSX } from 'preact';
import { filesIn } from '../../platform/dropped';
import { askForFiles } from '../../platform/localFiles';
import { say } from '../../text';
import { redo, undo } from '../commands';
import type { Editor } from '../Editor';
import type { DialogName, Session } from '../Session';
import { phrase } from '../text';
import { untilStale } from '../tracked';
import { openFiles } from '../work/openFiles';
import { DIALOGS } from './dialogs';
import { Inspector } from './Inspector';
import { PlanPane, ViewPane } from './Panes';
import { Toolbox } from './Toolbox';
import { Button, Chooser } from './widgets';

/** Draws the editor's page, and again after any change to what it shows, until the signal. */
export function showWorkbench(editor: Editor, root: HTMLElement, signal: AbortSignal): void {
  let stop: (() => void) | undefined;
  function draw(): void {
    stop?.();
    if (signal.aborted) return;
    stop = untilStale(
      () => render(<Workbench editor={editor} />, root),
      () => queueMicrotask(draw),
    );
  }
  draw();
  signal.addEventListener('abort', () => {
    stop?.();
    render(null, root);
  });
}

function Workbench({ editor }: { editor: Editor }): JSX.Element {
  const { session, problemFinder } = editor;
  const OpenDialog = session.dialog && DIALOGS[session.dialog];
  const drop = (event: DragEvent): void => {
    event.preventDefault();
    if (event.dataTransfer) void filesIn(event.dataTransfer).then((files) => openFiles(session, files));
  };
  return (
    <div class={session.isFlying ? 'editor flying' : 'editor'} onDrop={drop}>
      <TopBar editor={editor} />
      <Toolbox session={session} />
      <PlanPane editor={editor} />
      <ViewPane editor={editor} />
      <Inspector session={session} problemFinder={problemFinder} />
      <StatusBar editor={editor} />
      {OpenDialog && <OpenDialog editor={editor} close={() => (session.dialog = undefined)} />}
    </div>
  );
}

function TopBar({ editor }: { editor: Editor }): JSX.Element {
  const { session, publisher } = editor;
  const { project, levelId } = session;
  const { history } = project.workspace;
  const open = (dialog: DialogName): void => void (session.dialog = dialog);
  const labelOf = (id: string): string => {
    const title = say(project.level(id).plan?.title ?? id);
    return title.toLowerCase() === id ? title : `${title} (${id})`;
  };
  return (
    <header class="bar">
      <Button label={phrase('bar.leave')} icon="back" isBare onClick={() => editor.leave()} />
      <h1>{say(project.game.plan?.title ?? '')}</h1>
      <Chooser
        label={phrase('bar.level')}
        value={levelId}
        options={project.levelIds.map((id) => [id, labelOf(id)])}
        onChoose={(id) => session.openLevel(id)}
      />
      <Button label={phrase('bar.newLevel')} icon="add" onClick={() => open('newLevel')} />
      <Button
        label={phrase('bar.open')}
        icon="open"
        onClick={() => askForFiles('', (files) => void openFiles(session, files))}
      />
      <hr />
      <Button
        label={phrase('bar.undo')}
        keys="Ctrl+Z"
        icon="undo"
        isBare
        disabled={!history.canUndo}
        onClick={() => undo(session)}
      />
      <Button
        label={phrase('bar.redo')}
        keys="Ctrl+Y"
        icon="redo"
        isBare
        disabled={!history.canRedo}
        onClick={() => redo(session)}
      />
      <Button label={phrase('bar.keys')} icon="help" isBare onClick={() => open('keys')} />
      <hr class="wide" />
      <Button label={phrase('bar.save')} keys="Ctrl+S" icon="save" onClick={() => void publisher.save()}>
        {publisher.hasUnsaved && <i class="dot" title={phrase('bar.unsaved')} />}
      </Button>
      <Button label={phrase('bar.export')} icon="export" onClick={() => open('export')} />
      <Button label={phrase('bar.play')} keys="P" icon="play" isPrime onClick={editor.play}>
        <kbd>P</kbd>
      </Button>
    </header>
  );
}

function hintFor({ isFlying, tool, selection, selected }: Session): string {
  if (isFlying) return phrase('hint.flying');
  if (tool !== 'select') return phrase(`hint.${tool}`);
  if (selection === 'cell') return phrase('hint.cell');
  return phrase(selected ? 'hint.selected' : 'hint.select');
}

function StatusBar({ editor: { session, publisher } }: { editor: Editor }): JSX.Element {
  const { message, cursor, project, isWorkKept } = session;
  const conflict = [...project.workspace.conflicts.keys()].at(0);
  if (conflict !== undefined) {
    return (
      <footer class="status conflict">
        <span role="alert">{phrase('conflict.about', { file: conflict })}</span>
        <Button label={phrase('conflict.mine')} onClick={() => project.workspace.settle(conflict, 'mine')} />
        <Button label={phrase('conflict.theirs')} onClick={() => project.workspace.settle(conflict, 'theirs')} />
      </footer>
    );
  }
  return (
    <footer class="status">
      <span role="status" class={message && (message.isFault ? 'fault' : 'news')}>
        {message?.text ?? hintFor(session)}
      </span>
      {!isWorkKept && publisher.hasUnsaved && (
        <strong class="fault" role="alert">
          {phrase('file.noStorage')}
        </strong>
      )}
      <output>
        x {cursor[0]} · z {cursor[1]}
      </output>
    </footer>
  );
}
