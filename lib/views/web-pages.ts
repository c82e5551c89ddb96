import { withoutFragment } from '../links/address';
import { elementName } from '../model/element';
import { type Link, Mark, type Page } from '../model/link';

const NO_CONTENT = 204;

const isStyleSheet = ({ title, elements }: Page): boolean =>
  title === '' && elements.every((code) => elementName(code) === 'css');

/** A run also reads style sheets and empty answers, which are no pages to a user. */
export function webPages(links: readonly Link[], pages: Iterable<Page>): Page[] {
  const addressesOf = (test: (link: Link) => boolean): Set<string> =>
    new Set(links.filter(test).map(({ url, finalUrl }) => finalUrl ?? withoutFragment(url)));
  const empty = addressesOf(({ status }) => status === NO_CONTENT);
  const embedded = addressesOf(({ id, marks }) => id > 0 && !(marks & Mark.page));
  return [...pages].filter((page) => !empty.has(page.url) && !(embedded.has(page.url) && isStyleSheet(page)));
}
