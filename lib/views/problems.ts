import { withoutFragment } from '../links/address';
import type { Link } from '../model/link';
import type { RunView } from './run-view';
import { linkKeys, sortBy } from './sort';

/** One thing to fix. Links to the sections of a page that fails as a whole are one. */
export interface Problem {
  /** The one that stands on the most pages. */
  link: Link;
  url: string;
  links: number;
}

const causeOf = ({ url, reason }: Link): string =>
  `${reason} ${reason === 'missing-fragment' ? url : withoutFragment(url)}`;

/** The worst and most widespread first. */
export function problemsOf(view: RunView): Problem[] {
  const links = sortBy(
    view.links.filter(({ id }) => view.isProblem(id)),
    linkKeys(view),
    'verdict',
  );
  return [...Map.groupBy(links, causeOf).values()].flatMap((group) => {
    const [link] = group;
    return link ? { link, url: group.length > 1 ? withoutFragment(link.url) : link.url, links: group.length } : [];
  });
}
