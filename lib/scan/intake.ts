import { hashAnchors } from '../check/fragments';
import type { Reading } from '../check/observe';
import type { Context } from '../check/route';
import { isLoginAddress } from '../check/signs/login';
import { isWeb, withoutFragment } from '../links/address';
import { type Place, Scope } from '../links/scope';
import type { PageEvidence, Seed } from '../model/found';
import { type Link, Mark } from '../model/link';
import { type Facts, Want } from '../model/observation';
import type { Credentials } from './credentials';
import type { Ledger } from './ledger';
import type { SiteGraph } from './site-graph';

const OF_THE_USER = Mark.trusted | Mark.mayBePrivate | Mark.mayBeFile;
const OF_A_SHOWN_PAGE = Want.get | Want.page | Want.anchors | Want.render;

/** What a page's address lets its links do. */
const standingOf = ({ internal, origin }: Place): number =>
  (internal || origin.isSiteHost || origin.isListed ? Mark.trusted : 0) | (origin.isPrivate ? Mark.mayBePrivate : 0);

/** A login page that stands in for another page has none of that page's links. */
const standsIn = (url: string, { login }: PageEvidence, wasAskedFor: boolean): boolean =>
  wasAskedFor ? !!login && !isLoginAddress(new URL(url)) : login || isLoginAddress(new URL(url));

/** Decides which links enter a run, and with what standing. */
export class Intake {
  constructor(
    private readonly context: Context,
    private readonly ledger: Ledger,
    private readonly graph: SiteGraph,
    private readonly credentials: Credentials,
    private readonly onNewHome: (url: string) => void,
  ) {}

  takeStart(address: string): Link {
    const link = this.ledger.add(this.credentials.mask(address), true, 0);
    // Its own origin keeps its cookies also if the crawl's origin turns out to be another.
    link.marks = Mark.page | Mark.trusted | Mark.mayBePrivate | (this.context.usesLogin ? Mark.withLogin : 0);
    return link;
  }

  takeSeed({ url: address, title, links, anchors }: Seed, now: number): void {
    const { run, scope, notebook } = this.context;
    const isFolder = run.kind === 'bookmarks';
    const url = isFolder ? address : withoutFragment(this.credentials.mask(address));
    const place = !isFolder && isWeb(url) ? scope.place(url) : undefined;
    const isUsers = run.kind === 'page' ? url.startsWith('file:') : !place;
    this.graph.take({ url, title, depth: 0, marks: isUsers ? OF_THE_USER : place ? standingOf(place) : 0 }, links);
    if (!anchors) return;
    // Asking for the page again might repeat what brought the user there, or get something else.
    const shown = {
      url,
      status: 200,
      statusText: 'Already open',
      ms: 0,
      at: now,
      headers: {},
      serves: OF_A_SHOWN_PAGE,
    };
    for (const cookies of [false, true]) {
      notebook.add(
        this.ledger.record({ ...shown, cookies, method: 'GET', rendered: true, anchors: hashAnchors(anchors) }),
      );
    }
  }

  /** Takes in the links that an answer revealed. `askers` are the links that led to it. */
  takePage(facts: Facts, links: Reading['links'], askers: Link[]): void {
    const { url, evidence, cookies, title = '' } = facts;
    if (!links || evidence?.wall || evidence?.portal) return;
    const { context } = this;
    const isStart = context.run.kind === 'crawl' && context.run.home === undefined;
    if (evidence && standsIn(url, evidence, !isStart && askers.some((link) => link.url.startsWith(url)))) return;
    if (isStart) this.settleHome(url);

    const place = context.scope.place(url);
    const lacksLogin = !cookies && context.usesLogin && place?.origin.isSite;
    if (!place || (lacksLogin && (isStart || this.graph.has(url)))) return;
    const least = (of: (link: Link) => number): number =>
      askers.reduce((min, link) => Math.min(min, of(link)), Number.MAX_SAFE_INTEGER);
    const away = place.internal || isStart || !evidence ? undefined : least((link) => link.away ?? 0) + 1;
    this.graph.take(
      { url, title, evidence, away, depth: least((link) => link.depth), marks: standingOf(place) },
      links,
    );
  }

  private settleHome(url: string): void {
    const { run } = this.context;
    run.home = url;
    run.origin = new URL(url).origin;
    this.context.scope = new Scope(run);
    this.onNewHome(url);
  }
}
