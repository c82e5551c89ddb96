import { registrableDomain } from '../links/site';
import type { Link } from '../model/link';
import { type Counts, noCounts } from '../model/verdict';
import { siteOf } from './address-parts';
import type { RunView } from './run-view';

const domains = new Map<string, string>();

/** The registered name of a web address; empty for any other. */
export function domainOf(url: string): string {
  const site = siteOf(url);
  const domain = domains.get(site) ?? registrableDomain(URL.parse(site)?.hostname ?? '');
  domains.set(site, domain);
  return domain;
}

export interface DomainRow {
  domain: string;
  links: Link[];
  /** Without the ignored links. */
  counts: Counts;
}

/** The other sites that a run links to, those with the most links first. */
export function domainRows(view: RunView): DomainRow[] {
  const groups = Map.groupBy(
    view.links.filter(({ internal }) => !internal),
    ({ url }) => domainOf(url),
  );
  groups.delete('');
  const rows = [...groups].map(([domain, links]) => {
    const counts = noCounts();
    for (const standing of links.map(({ id }) => view.standing(id))) if (standing !== 'ignored') counts[standing]++;
    return { domain, links, counts };
  });
  return rows.sort((a, b) => b.links.length - a.links.length);
}
