import { isOnOrigin } from '../links/site';
import type { Run } from '../model/run';

/** Long enough to come back for the result of a crawl. */
const RECENT_MS = 60 * 60 * 1000;

export const isUnfinished = ({ state }: Run): boolean => state === 'running' || state === 'paused';

/** Of the runs, newest first, the first that concerns a tab: its own check, or a recent crawl of its site. */
export function runForTab(runs: Run[], url: string, checkId: number | undefined, now = Date.now()): Run | undefined {
  const here = URL.parse(url);
  const isCrawlOfSite = (run: Run): boolean => {
    const sites = [run.origin ?? '', run.title].flatMap((address) => URL.parse(address) ?? []);
    const isFresh = isUnfinished(run) || now - run.startedAt - run.durationMs < RECENT_MS;
    const isOwn = run.kind === 'crawl' && !run.scheduled && !run.imported;
    return isOwn && isFresh && here !== null && sites.some((site) => isOnOrigin(here, site));
  };
  return runs.find((run) => run.id === checkId || isCrawlOfSite(run));
}
