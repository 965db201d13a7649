import { useLayoutEffect, useState } from 'preact/hooks';
import type { LevelPlan } from '../../../schema/level';
import type { Carrying } from '../Carrying';
import { floorsOf, sheetsOf, visitsOf, type Floor, type Sheet } from './atlas';
import { OutlineLoader } from './OutlineLoader';

type Progress = 'drawing' | 'undrawn' | 'drawn';

interface Sheets {
  sheets: Sheet[];
  plans: ReadonlyMap<string, LevelPlan>;
  /** Of the sheet asked for, as far as it has been drawn. */
  floors: Floor[];
  progress: Progress;
}

/** Draws one sheet, level by level, beginning with the player's. A level that cannot be fetched is left off. */
export function useSheets({ services, world }: Carrying, index: number): Sheets {
  const loader = OutlineLoader.of(services.folder);
  const gather = (): Sheet[] => sheetsOf(visitsOf(world, loader.plans));
  const [{ sheets, progress }, setState] = useState(() => ({ sheets: gather(), progress: 'drawing' as Progress }));

  useLayoutEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const report = (now: Progress): void => void (signal.aborted || setState({ sheets: gather(), progress: now }));
    const failed = new Set<string>();
    const drawSheet = async (): Promise<void> => {
      for (const visit of gather()[index].visits) {
        if (signal.aborted || failed.has(visit.id) || loader.isUpToDate(world, visit)) continue;
        report('drawing');
        await loader.draw(world, visit, signal).catch(() => failed.add(visit.id));
      }
    };
    const drawAll = async (): Promise<void> => {
      // The player's own level needs no download, so it does not wait for any.
      const [hasAllPlans] = await Promise.all([loader.readPlans(world), drawSheet()]);
      await drawSheet();
      report(hasAllPlans && failed.size === 0 ? 'drawn' : 'undrawn');
    };
    void drawAll();
    return () => leaving.abort();
  }, [loader, world, index]);

  const drawn = sheets[index].visits.flatMap((visit) => {
    const outline = loader.latest(world, visit);
    return outline ? { visit, outline } : [];
  });
  return { sheets, plans: loader.plans, floors: floorsOf(drawn), progress };
}
