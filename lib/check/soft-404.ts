import { withoutWww } from '../links/site';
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
const HOME = /^(\/[a-z]{2}([-_][a-z]{2,4})?)?(\/(index|default|home|homepage|main|start|welcome)(\.\w+)?)?\/?$/i;
const TRACKING = /^(utm_\w+|ref|source|fbclid|gclid|lang|hl|locale)$/;

export const isHome = ({ pathname, searchParams }: URL): boolean =>
  HOME.test(pathname) && [...searchParams.keys()].every((name) => TRACKING.test(name));

/**
 * An address beside this one that cannot exist. It stays above any folder with a number in its name,
 * because shops and forums take the number and ignore what follows it.
 */
export function inventedSibling({ origin, pathname, searchParams }: URL): string {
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
    if (linked.protocol === 'file:' || isHome(linked) || isLoginAddress(linked)) return undefined;
    // A fragment that the redirect adds shows that the page has become a section of the home page.
    const isSentHome = wasRedirected && isHome(landed) && !chain.hops.some((hop) => hop.next?.includes('#'));
    if (isSentHome && withoutWww(linked.host) === withoutWww(landed.host)) return 'sent-to-home';
    // A short link may well mean another site's home page: only its sibling tells.
    const asked = landed.pathname === linked.pathname ? landed : linked;
    const mayAsk = this.hasSigns(page) || (this.honestFolders.get(asked.host)?.size ?? 0) < HONEST_FOLDERS;
    if (!isSentHome && !(isDoubtful && mayAsk)) return undefined;

    const sibling = probe(inventedSibling(asked));
    if (sibling instanceof Need) return sibling;
    const other = sibling.hops.at(-1);
    if (!other?.evidence || sibling.stop || !isSuccess(other.status)) {
      this.honestFolders.set(asked.host, (this.honestFolders.get(asked.host) ?? new Set<string>()).add(sibling.url));
      return undefined;
    }
    if (isSentHome) return sibling.end === chain.end ? 'sent-to-home' : undefined;
    if (sibling.end === chain.end) return asked === linked ? 'soft-404' : undefined;
    return isSamePage(page.evidence, other.evidence, this.notebook.templateFor(page)) ? 'soft-404' : undefined;
  }

  /** An app answers every address with one shell, and only its scripts know which exist. */
  private hasSigns(page: Facts): boolean {
    return !page.evidence?.shell && (page.evidence?.notFound !== undefined || this.notebook.isRepeated(page));
  }

  private isThin(page: Facts): boolean {
    const { evidence } = page;
    if (!evidence || evidence.shell) return false;
    const thin = this.thinness.get(page) ?? isThin(evidence, this.notebook.templateFor(page));
    this.thinness.set(page, thin);
    return thin;
  }
}
