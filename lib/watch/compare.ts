import type { Link } from '../model/link';
import { isProblem, verdictOf } from '../model/verdict';

/** `absent` problems are no longer linked; `unsure` ones got no clear answer this time. Neither is known as fixed. */
export const CHANGES = ['new', 'still', 'fixed', 'absent', 'unsure'] as const;
export type Change = (typeof CHANGES)[number];

const isFailing = (link: Link): boolean => isProblem(verdictOf(link.reason));

/** Each link as the later run saw it, if it did. Only a complete run shows that a link is gone from the site. */
export function compareRuns(
  earlier: readonly Link[],
  later: readonly Link[],
  laterIsComplete: boolean,
): Record<Change, Link[]> {
  const changes: Record<Change, Link[]> = { new: [], still: [], fixed: [], absent: [], unsure: [] };
  const failed = new Map(earlier.filter(isFailing).map((link) => [link.url, link]));
  for (const link of later) {
    const failedBefore = failed.delete(link.url);
    if (isFailing(link)) changes[failedBefore ? 'still' : 'new'].push(link);
    else if (failedBefore) changes[verdictOf(link.reason) === 'ok' ? 'fixed' : 'unsure'].push(link);
  }
  for (const link of failed.values()) changes[laterIsComplete ? 'absent' : 'unsure'].push(link);
  return changes;
}
