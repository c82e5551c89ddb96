import type { Page } from '../model/link';
import type { RunView } from './run-view';
import { webPages } from './web-pages';

export interface Faults {
  broken: number;
  suspect: number;
}

/** One broken link outweighs any number of suspect ones. */
export const severity = ({ broken, suspect }: Faults): number => broken + suspect / (suspect + 1);

/** A page with the counts of its distinct links. */
export interface PageRow extends Faults {
  page: Page;
  links: number;
}

const FEW_PAGES = 10;

/** Problems in a site's header or footer, which stand on most pages and so say nothing about any. */
export function widespreadProblems(view: RunView): Set<number> {
  const most = Math.max(FEW_PAGES, view.pages.size / 2);
  return new Set(view.links.filter(({ id }) => view.isProblem(id) && view.pageCount(id) > most).map(({ id }) => id));
}

/** A style sheet has a row only while it holds a problem. */
export function pageRows(view: RunView, uncounted?: ReadonlySet<number>): PageRow[] {
  const rows = [...view.pages.values()].map((page) => ({ page, links: 0, broken: 0, suspect: 0 }));
  view.eachPlace((linkId, pageIndex) => {
    const row = rows[pageIndex];
    const standing = view.standing(linkId);
    if (!row) return;
    row.links++;
    if ((standing === 'broken' || standing === 'suspect') && !uncounted?.has(linkId)) row[standing]++;
  });
  const pages = new Set(webPages(view.links, view.pages.values()));
  return rows.filter((row) => pages.has(row.page) || severity(row) > 0);
}
