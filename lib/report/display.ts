import { parseAddress, withoutFragment } from '../links/address';
import { actionInAddress, maskTokens } from '../links/guard';
import { type Link, Mark } from '../model/link';
import { verdictOf } from '../model/verdict';
import type { ExportOptions } from './formats';
import type { Finding } from './model';
import { prefixRewriter } from './rewrite';

export type Show = (url: string) => string;

/** How a report spells addresses: with the prefix rewritten and the tokens of guarded links masked. */
export interface Display {
  isGuarded(link: Link): boolean;
  /** For the link and every address in its chain. */
  address(link: Link): Show;
  /** For a page, and for a title, which may be an address. */
  place: Show;
  text(finding: Finding, text: string): string;
}

/** The guard has not spoken on a link that is waiting or was skipped for another cause, and it let an allowed one by. */
function mightAct({ url, reason, action, marks }: Link): boolean {
  if (reason === 'action-link' || action) return true;
  const verdict = verdictOf(reason);
  const unjudged = verdict === 'pending' || verdict === 'skipped' || marks & Mark.allowed;
  const parsed = unjudged && parseAddress(url);
  return !!parsed && actionInAddress(parsed) !== undefined;
}

export function displayOf(links: Link[], { format, rewritePrefix }: ExportOptions): Display {
  const open: Show = rewritePrefix ? prefixRewriter(rewritePrefix) : (url) => url;
  const masked: Show = (url) => maskTokens(open(url));
  // These two are read by programs and load again, so they keep every address whole.
  const guarded = new Set(format === 'json' || format === 'xml' ? [] : links.filter(mightAct));
  const places = new Set([...guarded].flatMap(({ url, finalUrl }) => [withoutFragment(url), finalUrl]));
  return {
    isGuarded: (link) => guarded.has(link),
    address: (link) => (guarded.has(link) ? masked : open),
    place: (url) => (places.has(withoutFragment(url)) ? masked(url) : open(url)),
    // A link's text often repeats its address.
    text: (finding, text) => (finding.guarded ? text.replace(/\S+/g, maskTokens) : text),
  };
}
