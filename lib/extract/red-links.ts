import type { AttributeGetter } from '../links/link-guard';

interface RedLink {
  className?: RegExp;
  url?: RegExp;
  title?: RegExp;
  /** The class of the element around the link. */
  wrapper?: RegExp;
}

const word = (names: string): RegExp => new RegExp(`(?:^|\\s)(?:${names})(?:\\s|$)`);

/** How wikis mark a link to a page that nobody has written. All parts of a row must match. */
const RED_LINKS: Record<string, RedLink> = {
  MediaWiki: { url: /[?&]redlink=1(?:&|#|$)/ },
  'MediaWiki, a missing file': { className: word('new'), url: /[?&](?:wpDestFile=|action=edit)/ },
  'MediaWiki, a special page': { className: word('new'), title: /\(page does not exist\)$/ },
  'DokuWiki, PmWiki, JSPWiki, Tiki, Foswiki, TWiki': {
    className: word('wikilink2|createlinktext|createlink|createpage|wikinew|foswikiNewLink|twikiNewLink'),
  },
  MoinMoin: { className: word('nonexistent|moin-nonexistent') },
  Trac: { className: /^(?=.*\bmissing\b).*\b(?:wiki|milestone|attachment)\b/ },
  Redmine: { className: /^(?=.*\bwiki-page\b).*(?:^|\s)new(?:\s|$)/ },
  Confluence: { url: /\/createpage\.action\?[^#]{0,1000}(?:linkCreation=true|title=[^&]+&fromPageId=)/ },
  'GitHub, Gollum': { className: /^(?=.*\binternal\b).*\babsent\b/ },
  'Wiki.js, Obsidian, TiddlyWiki': { className: word('is-invalid-page|is-unresolved|tc-tiddlylink-missing') },
  Wikidot: { className: /^newpage$/ },
  'XWiki, Foswiki, TWiki, ikiwiki': { wrapper: word('wikicreatelink|foswikiNewLink|twikiNewLink|createlink') },
};

const ROWS = Object.values(RED_LINKS);
const ANY_ROW = /new|missing|absent|create|wikilink2|nonexistent|invalid|unresolved/i;

export function isRedLink(url: string, attribute: AttributeGetter, wrapperClass: string): boolean {
  const className = attribute('class') ?? '';
  if (!url.includes('?') && !ANY_ROW.test(className) && !ANY_ROW.test(wrapperClass)) return false;
  return ROWS.some(
    (row) =>
      (row.className?.test(className) ?? true) &&
      (row.url?.test(url) ?? true) &&
      (row.title?.test(attribute('title') ?? '') ?? true) &&
      (row.wrapper?.test(wrapperClass) ?? true),
  );
}
