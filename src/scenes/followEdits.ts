// Under `lowwater serve`, saving a level's file or its mesh reloads the running game where the player stands.
import { messageOf } from '../formats/InputError';
import { onGameChange } from '../platform/gameChanges';
import { filesAhead } from '../platform/pageHost';
import { mayBeMadeFrom, startAfterEdit } from '../project/levels/edited';
import type { App } from './App';
import { PlayScreen } from './PlayScreen';

const LOOPBACK = ['127.0.0.1', 'localhost'];
/** An export is several writes, and at times several files. A load that fails is tried once more before it is reported. */
const MILLISECONDS = { quiet: 250, retry: 1000 };

export function followEdits(app: App): void {
  if (!LOOPBACK.includes(location.hostname)) return;
  let timer: number | undefined;
  let latest = 0;

  function reloadIn(milliseconds: number, isLastTry: boolean): void {
    const attempt = ++latest;
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      reload(app, () => attempt === latest).then(
        (outcome) => outcome === 'later' && attempt === latest && reloadIn(MILLISECONDS.retry, isLastTry),
        (error: unknown) => {
          if (attempt !== latest) return;
          if (isLastTry) app.services.notice.show(messageOf(error));
          else reloadIn(MILLISECONDS.retry, true);
        },
      );
    }, milliseconds);
  }

  onGameChange((changed) => {
    const { screen } = app;
    filesAhead.forget((path) => path !== changed);
    if (screen instanceof PlayScreen && mayBeMadeFrom(screen.world.place, changed)) reloadIn(MILLISECONDS.quiet, false);
  });
}

/** The game goes on while the files are read, and is left as it was if they are faulty. */
async function reload(app: App, isWanted: () => boolean): Promise<'done' | 'later'> {
  const { screen, services } = app;
  if (!(screen instanceof PlayScreen) || screen.opening.replay) return 'done';
  const { world, opening, presenter } = screen;
  if (world.ending !== null || world.player.state === 'dead') return 'done';
  const level = await services.folder.level(world.level);
  if (!isWanted() || app.screen !== screen) return 'done';
  if (world.transit || world.level !== level.id) return 'later';

  await services.open(async () => {
    const next = await PlayScreen.load(
      services,
      { ...opening, losses: [], start: startAfterEdit(world, level) },
      level,
    );
    next.presenter.director.mode = presenter.director.mode;
    next.presenter.director.cut(next.world);
    return next;
  });
  return 'done';
}
