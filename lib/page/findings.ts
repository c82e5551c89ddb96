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
  const findings = new Map<string, Finding>();
  for (const link of listed) {
    const finding = findings.get(faultOf(link)) ?? { link, count: 0 };
    finding.count++;
    findings.set(faultOf(link), finding);
  }
  return [...findings.values()];
}
