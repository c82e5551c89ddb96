import { withoutFragment } from '../links/address';
import type { Link } from '../model/link';
import type { RunView, Standing } from '../views/run-view';

export interface Finding {
  /** The first of them. */
  link: Link;
  count: number;
}

const LISTED = new Set<Standing>(['broken', 'suspect', 'unknown']);

const faultOf = ({ url, reason }: Link): string =>
  `${reason} ${reason === 'missing-fragment' ? url : withoutFragment(url)}`;

/** The links that need a look, problems first. Links into the sections of one dead page are one finding. */
export function findingsOf(view: RunView): Finding[] {
  const listed = view.links.filter(({ id }) => LISTED.has(view.standing(id)));
  listed.sort((a, b) => view.rank(a.id) - view.rank(b.id));
  return [...Map.groupBy(listed, faultOf).values()].flatMap(([link, ...more]) =>
    link ? { link, count: 1 + more.length } : [],
  );
}
