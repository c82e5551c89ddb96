import { editHistories } from '../db/histories';
import { observationsById } from '../db/run-details';
import { linksChangedSince } from '../db/watched';
import type { Link } from '../model/link';
import type { Run } from '../model/run';
import { verdictOf } from '../model/verdict';
import { DAY } from './duration';
import { type Check, isChecked, withCheck } from './history';
import type { Watched } from './watched';

/** A link that no run has checked for this long has left the site. */
const FORGET_AFTER = 400 * DAY;

/** Observations carry all their headers, so only so many are in memory at once. */
const STRETCH = 10_000;

async function checksOf(run: Run, links: Link[]): Promise<Map<string, Check>> {
  const lastHop = (link: Link): number => link.chain.at(-1) ?? -1;
  const inOrder = links.toSorted((a, b) => lastHop(a) - lastHop(b));
  const checks = new Map<string, Check>();
  for (let from = 0; from < inOrder.length; from += STRETCH) {
    const stretch = inOrder.slice(from, from + STRETCH);
    const observations = await observationsById(
      run.id,
      stretch.flatMap(({ chain }) => chain.slice(-1)),
    );
    for (const link of stretch) {
      const last = observations.get(lastHop(link));
      checks.set(link.url, {
        at: last?.at ?? run.startedAt,
        reason: link.reason,
        status: link.status,
        ms: Math.round(link.ms),
        target: link.finalUrl,
        lastModified: last?.headers['last-modified'],
      });
    }
  }
  return checks;
}

/** Adds to the histories what a run found from one of its batches on. Doing so twice changes nothing. */
export async function record({ id, watch }: Watched, run: Run, fromBatch: number): Promise<void> {
  const links = (await linksChangedSince(run.id, fromBatch)).filter(({ reason }) => isChecked(verdictOf(reason)));
  const checks = await checksOf(run, links);
  await editHistories(id, checks.keys(), (histories, urls) => {
    for (const url of urls) {
      const check = checks.get(url);
      if (check) histories.set(url, withCheck(histories.get(url), check, watch.keep));
    }
    for (const [url, history] of histories)
      if (history.checks.every(({ at }) => at < run.startedAt - FORGET_AFTER)) histories.delete(url);
  });
}
