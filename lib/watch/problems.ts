import { keptUrls } from '../db/bookmarks';
import { historiesOf } from '../db/histories';
import { ignoredUrls } from '../db/ignored';
import type { Link } from '../model/link';
import { isProblem, VERDICTS, verdictOf } from '../model/verdict';
import type { History } from './history';
import { BOOKMARKS, type Subject } from './site';

export interface Problem {
  link: Link;
  history: History;
  since: number;
}

const rank = ({ link }: Problem): number => VERDICTS.indexOf(verdictOf(link.reason));

/** The links that are failing, without those that the user ignores or keeps: broken ones first, then by age. */
export async function problemsAmong(links: readonly Link[], subject: Subject): Promise<Problem[]> {
  const ignored = await ignoredUrls();
  const kept = subject === BOOKMARKS ? await keptUrls() : undefined;
  const failing = links.filter(
    ({ url, reason }) => isProblem(verdictOf(reason)) && !ignored.has(url) && !kept?.has(url),
  );
  const urls = failing.map(({ url }) => url);
  const histories = await historiesOf(subject, urls);
  return failing
    .flatMap((link) => {
      const history = histories.get(link.url);
      return history?.failingSince === undefined ? [] : { link, history, since: history.failingSince };
    })
    .sort((a, b) => rank(a) - rank(b) || a.since - b.since);
}
