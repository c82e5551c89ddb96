import { startBookmarkCheck } from '../bookmarks/check';
import { updateProgress } from '../db/watched';
import type { RunRequest } from '../model/run';
import type { RunCommands } from '../scan/commands';
import { siteHeaders } from './secrets';
import { ownedRuns, runsAmong } from './subject';
import { isSite, type Watched } from './watched';

type Extras = Pick<RunRequest, 'settings' | 'secretHeaders' | 'scheduled'>;

export async function startRun(runs: RunCommands, watched: Watched, extras: Extras = {}): Promise<number> {
  await updateProgress(watched.id, { countsFrom: Date.now(), error: undefined });
  if (!isSite(watched)) return startBookmarkCheck(runs, extras);
  const given = extras.secretHeaders ?? {};
  return runs.startRun({
    kind: 'crawl',
    title: watched.start,
    start: watched.start,
    siteId: watched.id,
    scheduled: extras.scheduled,
    settings: { ...watched.settings, ...extras.settings },
    secretHeaders: Object.keys(given).length > 0 ? given : await siteHeaders(watched),
  });
}

/** A run that is still going stands in for this one. A scheduled one that got stuck gives way. */
export async function startScheduled(runs: RunCommands, watched: Watched): Promise<void> {
  try {
    const earlier = runsAmong(await ownedRuns(), watched.id);
    if (earlier.some(({ state }) => state === 'running'))
      return await updateProgress(watched.id, { countsFrom: Date.now() });
    for (const { id, state, scheduled } of earlier) if (scheduled && state === 'paused') await runs.stopRun(id);
    await startRun(runs, watched, { scheduled: true });
  } catch (cause) {
    await updateProgress(watched.id, { countsFrom: Date.now(), error: (cause as Error).message });
  }
}
