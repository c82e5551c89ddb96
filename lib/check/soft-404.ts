import { TITLE_PARTS } from '../extract/page-facts';
import { withoutWww } from '../links/site';
import type { PageEvidence } from '../model/found';
import type { Facts } from '../model/observation';
import type { Reason } from '../model/verdict';
import { type Chain, Need } from './chain';
import { isSamePage, isThin } from './likeness';
import type { Notebook } from './notebook';
import { isLoginAddress } from './signs/login';
import { isSuccess } from './transport';

/** Fixed, so that a resumed run finds the answers that it has, and a webmaster can tell who asked. */
const INVENTED_NAME = 'linksweep-x7qz3kw9vj';
const INVENTED_NUMBER = 987654321;
const NAMES_A_PAGE = /^(p|id|title|(page|post|article|product|item|news|topic|thread)_?id|article|product|item)$/i;
/** After this many honest folders, a short page alone is no reason to ask a host again. */
const HONEST_FOLDERS = 8;
const LANGUAGES =
  'ar bg br ca cn cs cz da de dk el en es et fa fi fr he hi hr hu id it ja jp ko kr lt lv nb nl no pl pt ro ru se sk sl sr sv th tr ua uk us vi zh';
const HOME = new RegExp(
  `^(/(${LANGUAGES.replaceAll(' ', '|')})([-_][a-z]{2,4})?)?(/(index|default|home|homepage|main|start|welcome)(\\.\\w+)?)?/?$`,
  'i',
);
/** These may as well be the new names of ordinary pages. */
const UNSURE_HOME = /\/(main|start|welcome)\b/i;
const TRACKING = /^(utm_\w+|ref|source|fbclid|gclid|lang|hl|locale)$/;
const ARRANGES = /^(sort|order|view|theme|currency|language)$/;

const hasOnly = ({ searchParams }: URL, ...kinds: RegExp[]): boolean =>
  [...searchParams.keys()].every((name) => kinds.some((kind) => kind.test(name)));

export const isHome = (url: URL): boolean => HOME.test(url.pathname) && hasOnly(url, TRACKING);

/** A switch of language or theme sets a cookie and returns to the home page, as it should. */
const isSurelySentHome = ({ hops }: Chain, linked: URL, landed: URL): boolean =>
  withoutWww(linked.host) === withoutWww(landed.host) &&
  !UNSURE_HOME.test(landed.pathname) &&
  !hops.some(({ setsCookie, status, next }) => setsCookie && next && status !== 301 && status !== 308);

/** Error pages are headed by the site's name or a cry of surprise, and a real page by its subject. */
function hasBlankTitle({ title = '', url }: Facts): boolean {
  const [name = ''] = title.toLowerCase().split(TITLE_PARTS);
  const words = name.split(' ');
  const path = url.slice(url.indexOf('/', url.indexOf('//') + 2)).toLowerCase();
  return words.length <= 2 && !/\d/.test(name) && !words.some((word) => word && path.includes(word));
}

/**
 * An address beside this one that cannot exist. It stays above any folder with a number in its name,
 * because shops and forums take the number and ignore what follows it.
 */
function inventedSibling({ origin, pathname, searchParams }: URL): string {
  const [key, value = ''] = [...searchParams].find(([name]) => NAMES_A_PAGE.test(name)) ?? [];
  // Other parameters may pick the page just as well, and then this one would be ignored.
  if (key && searchParams.size === 1)
    return `${origin}${pathname}?${key}=${/^\d+$/.test(value) ? INVENTED_NUMBER : INVENTED_NAME}`;
  const segments = pathname.replace(/\/$/, '').split('/');
  const extension = /\.(html?|php|aspx?|jsp)$/i.exec(segments.pop() ?? '')?.[0] ?? '';
  const numbered = segments.findIndex((segment) => /\d/.test(segment));
  const folders = numbered < 0 ? segments : segments.slice(0, numbered);
  return `${origin}${folders.join('/')}/${INVENTED_NAME}${extension}`;
}

/** Where a route takes only numbers, a name gets a true 404 and a number that is not there may not. */
const numberedSibling = ({ origin, pathname, search }: URL): string | undefined =>
  !search && /^\D*\/\d+\/?$/.test(pathname)
    ? origin + pathname.replace(/\d+(?=\/?$)/, `${INVENTED_NUMBER}`)
    : undefined;

const pageAt = ({ hops, stop }: Chain): PageEvidence | undefined =>
  !stop && isSuccess(hops.at(-1)?.status ?? 0) ? hops.at(-1)?.evidence : undefined;

/** Finds pages that answer well for something that their site does not have. */
export class SoftErrors {
  private readonly honestFolders = new Map<string, Set<string>>();
  private readonly thinness = new WeakMap<Facts, boolean>();

  constructor(private readonly notebook: Notebook) {}

  /** For a chain that ends well. `probe` walks an invented address. */
  faultOf(
    chain: Chain,
    savedTitle: string | undefined,
    probe: (url: string) => Chain | Need,
  ): Reason | Need | undefined {
    const page = chain.hops.at(-1);
    if (!page?.evidence) return undefined;
    const wasRedirected = chain.hops.length > 1;
    const isDoubtful = this.hasSigns(page) || (savedTitle !== page.title && this.isThin(page));
    if (!wasRedirected && !isDoubtful) return undefined;

    const linked = new URL(chain.url);
    const landed = new URL(chain.end);
    if (linked.protocol === 'file:' || isLoginAddress(linked)) return undefined;
    if (HOME.test(linked.pathname) && hasOnly(linked, TRACKING, ARRANGES)) return undefined;
    // A fragment that the redirect adds shows that the page has become a section of the home page.
    const isSentHome = wasRedirected && isHome(landed) && !chain.hops.some((hop) => hop.next?.includes('#'));
    if (isSentHome && isSurelySentHome(chain, linked, landed)) return 'sent-to-home';
    // A short link may well mean another site's home page: only its sibling tells.
    const asked = landed.pathname === linked.pathname ? landed : linked;
    const mayAsk = this.hasSigns(page) || (this.honestFolders.get(asked.host)?.size ?? 0) < HONEST_FOLDERS;
    if (!isSentHome && !(isDoubtful && mayAsk)) return undefined;

    const sibling = probe(inventedSibling(asked));
    if (sibling instanceof Need) return sibling;
    const other = pageAt(sibling);
    if (!other) {
      const numbered = wasRedirected ? undefined : numberedSibling(asked);
      const second = numbered ? probe(numbered) : undefined;
      if (second instanceof Need) return second;
      // Real pages may differ in nothing but their numbers, so here the least difference counts.
      if (second && second.end !== chain.end && page.evidence.print && pageAt(second)?.exact === page.evidence.exact)
        return 'soft-404';
      if (!second || !pageAt(second))
        this.honestFolders.set(asked.host, (this.honestFolders.get(asked.host) ?? new Set<string>()).add(sibling.url));
      return undefined;
    }
    if (isSentHome) return sibling.end === chain.end ? 'sent-to-home' : undefined;
    if (sibling.end === chain.end) return asked === linked ? 'soft-404' : undefined;
    return isSamePage(page.evidence, other, this.notebook.templateFor(page)) ? 'soft-404' : undefined;
  }

  /** An app answers every address with one shell, and only its scripts know which exist. */
  private hasSigns(page: Facts): boolean {
    return !page.evidence?.shell && (page.evidence?.notFound !== undefined || this.notebook.isRepeated(page));
  }

  private isThin(page: Facts): boolean {
    const { evidence } = page;
    if (!evidence || evidence.shell) return false;
    const known = this.thinness.get(page);
    if (known !== undefined) return known;
    const template = this.notebook.templateFor(page);
    // The only page seen of a host may be all template, however long it is.
    const thin = isThin(evidence, template) || (!template && !!evidence.print && hasBlankTitle(page));
    this.thinness.set(page, thin);
    return thin;
  }
}
