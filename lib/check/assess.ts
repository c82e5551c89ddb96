import { normalise } from '../links/address';
import { registrableDomain } from '../links/site';
import { type Link, Mark, Note } from '../model/link';
import { Want } from '../model/observation';
import { verdictOf } from '../model/verdict';
import { type Chain, follow, Need } from './chain';
import { arrivalOf, assetFault, faultOf, fragmentFault } from './judge';
import { type Assessment, type Finding, MAY_BE_PRIVATE, outcomeOf, unrequested } from './outcome';
import { sitemapsIn } from './robots';
import { aside, type Context, LinkRoute, type Manner, robotsFile } from './route';
import { SoftErrors } from './soft-404';

const SEARCH_TEMPLATE = /^https?:.*(%s|%25s(?![a-z\d])|(\{|%7B)searchTerms(\}|%7D))/i;

const isMissing = ({ reason, chain }: Finding): boolean =>
  (reason === 'not-found' || reason === 'gone') && !chain.hops.at(-1)?.failure;

/** Derives a link's outcome from the answers so far, or names the request that it still needs. It sends nothing. */
export class Assessor {
  private readonly softErrors: SoftErrors;

  constructor(
    private readonly context: Context,
    /** Whether a host's name has failed for long enough to be called gone. */
    private readonly hasLongVanished: (host: string) => boolean,
  ) {
    this.softErrors = new SoftErrors(context.notebook);
  }

  assess(link: Link): Assessment | Need {
    if (link.marks & Mark.unlinked) return unrequested('no-longer-linked', 'No longer linked');
    if (link.marks & Mark.missingPage) return unrequested('missing-page', 'Wiki page does not exist');
    return this.context.run.kind === 'bookmarks' ? this.assessBookmark(link) : this.assessLink(link);
  }

  private assessLink(link: Link): Assessment | Need {
    const finding = this.examine(link, 'link', link.marks & Mark.withLogin ? 'own' : 'usual');
    if (finding instanceof Need) return finding;
    const verdict = verdictOf(finding.reason);
    if (link.marks & Mark.mixedContent && verdict !== 'broken' && verdict !== 'skipped')
      finding.reason = 'mixed-content';
    const outcome = outcomeOf(finding);
    return (
      this.addVisitorView(link, finding, outcome) ??
      this.addHttpsTwin(link, outcome) ??
      this.readSitemaps(link) ??
      outcome
    );
  }

  private assessBookmark(link: Link): Assessment | Need {
    if (SEARCH_TEMPLATE.test(link.url)) return unrequested('search-template', 'Search template');
    const first = this.examine(link, 'link', link.marks & Mark.withLogin ? 'own' : 'usual');
    if (first instanceof Need) return first;
    const confirms = this.context.run.settings.login && MAY_BE_PRIVATE.has(first.reason);
    const finding = confirms ? this.examine(link, 'confirmation', 'own') : first;
    if (finding instanceof Need) return finding;

    const isUnreachable = finding.reason === 'dns' || finding.reason === 'refused';
    // The VPN may be off.
    if (isUnreachable && this.context.scope.place(finding.chain.end)?.origin.isPrivate)
      finding.reason = 'network-error';
    const hasVanished = this.hasVanished(link, finding);
    if (hasVanished instanceof Need) return hasVanished;
    // The second GET counts only if it was a request of its own, and carried the cookies to the end.
    const last = finding.chain.hops.at(-1);
    const isConfirmed = isMissing(first) && isMissing(finding) && last?.cookies && last !== first.chain.hops.at(-1);
    const outcome = outcomeOf(finding);
    if (isConfirmed || hasVanished) outcome.notes |= Note.removable;
    return this.addHttpsTwin(link, outcome) ?? outcome;
  }

  private examine(link: Link, purpose: Manner['purpose'], cookies: Manner['cookies'], url = link.url): Finding | Need {
    const { context } = this;
    const savedTitle = context.run.kind === 'bookmarks' ? link.text : undefined;
    const walk = (wants: number): Chain | Need =>
      follow(url, new LinkRoute(context, link, { purpose, cookies, wants }));
    let chain = walk(purpose === 'confirmation' ? Want.get : 0);
    if (chain instanceof Need) return chain;
    let fault = faultOf(chain, savedTitle);
    // Only GET can find fault with a link, and that goes for the redirects on the way too.
    if (fault && chain.hops.some((hop) => !(hop.serves & Want.get))) {
      chain = walk(Want.get);
      if (chain instanceof Need) return chain;
      fault = faultOf(chain, savedTitle);
    }
    if (!(link.marks & Mark.page)) fault ??= assetFault(chain);
    const probe = (sibling: string): Chain | Need => aside(context, link, sibling, Want.get | Want.page, cookies);
    const reason =
      fault ?? this.softErrors.faultOf(chain, savedTitle, probe) ?? fragmentFault(chain) ?? arrivalOf(chain);
    return reason instanceof Need ? reason : { chain, reason };
  }

  /** A name that alone does not resolve may only need a VPN, so its whole domain must be gone too. */
  private hasVanished(link: Link, { chain, reason }: Finding): boolean | Need {
    if (reason !== 'dns' || chain.hops.length > 1) return false;
    const { protocol, host, hostname, port } = new URL(chain.end);
    if (!this.hasLongVanished(host)) return false;
    const domain = registrableDomain(hostname);
    // Many sites have no address but the one with www.
    for (const name of [domain, `www.${domain}`].filter((other) => other !== hostname)) {
      const root = aside(this.context, link, `${protocol}//${name}${port && `:${port}`}/`, 0, 'none');
      if (root instanceof Need) return root;
      if (root.hops.length !== 1 || faultOf(root) !== 'dns') return false;
    }
    return true;
  }

  private addVisitorView(link: Link, { chain }: Finding, outcome: Assessment): Need | undefined {
    const isAsked = this.context.run.settings.visitorView || link.marks & Mark.asVisitor;
    if (!isAsked || verdictOf(outcome.reason) !== 'ok' || !chain.hops[0]?.cookies) return undefined;
    const visit = this.examine(link, 'aside', 'none');
    if (visit instanceof Need) return visit;
    if (MAY_BE_PRIVATE.has(visit.reason) && visit.reason !== 'bot-wall') outcome.notes |= Note.loginOnly;
    return undefined;
  }

  private addHttpsTwin(link: Link, outcome: Assessment): Need | undefined {
    if (!this.context.run.settings.httpsNotes || outcome.reason !== 'reachable' || !link.url.startsWith('http:'))
      return undefined;
    const twin = this.examine(link, 'aside', 'usual', link.url.replace('http:', 'https:'));
    if (twin instanceof Need) return twin;
    if (twin.reason !== 'reachable') return undefined;
    outcome.reason = 'https-available';
    outcome.replacement = twin.chain.url;
    return undefined;
  }

  /** The sitemaps are read on the start link's behalf, so that a missing one is no broken link. */
  private readSitemaps(link: Link): Need | undefined {
    const { run, scope } = this.context;
    const home = run.settings.sitemap && link.id === 0 && run.home !== undefined && scope.place(run.home);
    if (!home) return undefined;
    const robots = robotsFile(this.context, link, home);
    if (robots instanceof Need) return robots;
    const named = sitemapsIn(robots).map((url) => normalise(url, home.url));
    return (named.length > 0 ? named : [`${home.origin.url.origin}/sitemap.xml`])
      .map((url) => aside(this.context, link, url, Want.get | Want.sitemap))
      .find((sitemap) => sitemap instanceof Need);
  }
}
