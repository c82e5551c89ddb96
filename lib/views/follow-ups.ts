import { isWeb, withoutFragment } from '../links/address';
import { type Link, Mark, Note } from '../model/link';
import { verdictOf } from '../model/verdict';
import type { RunView } from './run-view';

/** The first phase of a run recorded it, and left it for a second. */
export const isLeftOut = ({ run }: RunView, link: Link): boolean =>
  !run.settings.external && !link.internal && link.reason === 'not-checked' && !(link.marks & Mark.requested);

export const isDoubtful = (link: Link): boolean => (link.notes & Note.doubtful) !== 0;

export const mayNeedLogin = (link: Link): boolean =>
  (link.notes & Note.triedWithoutLogin) !== 0 ||
  (!link.internal && ['login-required', 'forbidden', 'needs-cookies'].includes(link.reason));

/** Works for the user, and nobody has asked yet whether it does for a visitor. */
export const awaitsVisitor = (link: Link): boolean =>
  link.internal && verdictOf(link.reason) === 'ok' && !(link.marks & Mark.asVisitor);

/** Most likely scripts build the site's links. Style sheets are read too, but are no pages to a user. */
export function foundOnePage(view: RunView): boolean {
  const { run, links } = view;
  const [start] = links;
  if (
    run.kind !== 'crawl' ||
    run.state !== 'done' ||
    run.imported ||
    run.settings.depth === 0 ||
    run.settings.pageLimit === 1
  )
    return false;
  const first = start && view.pageOf(start);
  const isAnother = (link: Link): boolean =>
    (link.marks & Mark.page) !== 0 && link.internal && (view.pageOf(link) ?? first) !== first;
  return first !== undefined && !links.some(isAnother);
}

/** A first pattern for letting links like this one past the guard: its numbers and long values vary. */
export function patternLike(url: string): string {
  const address = withoutFragment(url);
  if (!isWeb(address)) return address;
  return address.replace(/(?<=[^/]\/|=)(\d+|(?=[a-z_-]*\d)[\w-]{16,})(?=[/?&]|$)/gi, '*');
}

/** A real tab may see more than a request did. */
export const mayNeedTab = (link: Link): boolean =>
  isDoubtful(link) ||
  ['missing-fragment', 'soft-404', 'needs-scripts', 'needs-cookies', 'bot-wall'].includes(link.reason);
