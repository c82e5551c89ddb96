import { withoutFragment } from '../links/address';
import type { Place, Scope } from '../links/scope';
import { isOnOrigin } from '../links/site';
import { elementBit } from '../model/element';
import type { ActionSign } from '../model/found';
import { type Link, Mark } from '../model/link';
import { type Facts, Want } from '../model/observation';
import type { Run } from '../model/run';
import { type Chain, follow, Need, type Route, type Stop } from './chain';
import { anchorName } from './fragments';
import type { Notebook } from './notebook';
import { robotsAllow } from './robots';
import { isSuccess } from './transport';

const MAX_ADDRESS_LENGTH = 32_768;
const SITEMAP = elementBit('sitemap');
const DOWNLOAD =
  /\/[^?]*\/[^/?]*\.(pdf|zip|gz|tgz|bz2|xz|zst|7z|rar|tar|dmg|exe|msi|pkg|deb|rpm|apk|iso|jar|whl|epub|docx?|xlsx?|pptx?|od[tsp]|mp[34]|m4[av]|avi|mkv|webm|ogg|wav|flac|png|jpe?g|gif|webp|avif)$/iy;

function isDownload(url: string): boolean {
  DOWNLOAD.lastIndex = url.indexOf('//') + 1;
  return DOWNLOAD.test(url);
}

/** What the checks of one run share. */
export interface Context {
  run: Run;
  scope: Scope;
  notebook: Notebook;
  /** Addresses that some link's text or markup showed to be actions. */
  actions: Map<string, ActionSign>;
  /** Whether requests to the site carry cookies or secret headers. */
  usesLogin: boolean;
}

/** The ways in which one link can be walked. */
export interface Manner {
  purpose: Route['purpose'];
  /** `own` adds the cookies of the link's own origin to the usual ones. */
  cookies: 'usual' | 'own' | 'none';
  /** Wanted of every hop. */
  wants: number;
}

/** The rules of a run, as they apply to the hops of one link. */
export class LinkRoute implements Route {
  readonly purpose: Route['purpose'];

  constructor(
    private readonly context: Context,
    private readonly link: Link,
    private readonly manner: Manner,
  ) {
    this.purpose = manner.purpose;
  }

  place(address: string): Place | undefined {
    return this.context.scope.place(address);
  }

  lookup(url: string, cookies: boolean): Facts | undefined {
    return this.context.notebook.get(url, cookies);
  }

  refusal(place: Place, before: Place[], hops: Facts[]): Stop | Need | undefined {
    const previous = before.at(-1);
    if (!this.canRequest(place, previous)) {
      return { reason: 'unsupported-scheme', text: `Unsupported scheme: ${place.origin.scheme}` };
    }
    if (place.url.length > MAX_ADDRESS_LENGTH) return { reason: 'too-large', text: 'Address too long' };
    if (place.rule === 'no-request') return { reason: 'rule', text: 'Skipped by a rule' };
    if (place.origin.isPrivate && !(previous ? previous.origin.isPrivate : this.link.marks & Mark.mayBePrivate)) {
      return { reason: 'private-address', text: 'Private address' };
    }
    const action = this.actionAt(place, before);
    if (action) return { reason: 'action-link', text: 'Action link', action };
    if (this.purpose === 'aside' || this.isStart) return undefined;

    const { settings } = this.context.run;
    const follows = before[0]?.internal ? settings.followInternal : settings.followExternal;
    if (previous && !follows && !hops.at(-1)?.invented)
      return { reason: 'redirect-not-followed', text: 'Redirect not followed' };
    const obeysRobots = place.internal ? settings.robots : this.link.away !== undefined;
    const allowed = !obeysRobots || this.robotsAllow(place);
    if (allowed instanceof Need) return allowed;
    return allowed ? undefined : { reason: 'robots', text: 'Closed by robots.txt' };
  }

  cookies(place: Place, before: Place[]): boolean {
    if (this.manner.cookies === 'none') return false;
    // The http: side of an https: site gets no cookies, but passing it is not leaving the site.
    return (
      this.mayHaveCookies(place) && before.every((earlier) => earlier.origin.isSiteHost || this.mayHaveCookies(earlier))
    );
  }

  wants(place: Place, fragment: string | undefined): number | Need {
    const { run, scope } = this.context;
    const { marks, elements, away = 0 } = this.link;
    let wants = this.manner.wants;
    if (wants & (Want.robots | Want.sitemap)) return wants;
    if (!(marks & Mark.page)) {
      if (this.purpose === 'aside') return wants;
      if (elements & SITEMAP) return wants | Want.get | Want.sitemap;
      const readsStyle = marks & Mark.style && place.internal && !place.rule && run.settings.parse.includes('css');
      return readsStyle ? wants | Want.get | Want.style : wants;
    }

    if (!this.isStart && !(wants & Want.get) && isDownload(place.url) && !this.isKnownPage(place))
      return wants | Want.page;
    wants |= Want.get | Want.page;
    if (anchorName(fragment) !== undefined) wants |= Want.anchors;
    if (this.renders(place)) wants |= Want.render;
    if (run.kind !== 'crawl' || this.purpose === 'aside') return wants;
    if (this.isStart || scope.walks(place)) return wants | Want.links;
    const goesAbroad = !place.internal && !place.rule && away < run.settings.externalDepth && this.robotsAllow(place);
    if (goesAbroad instanceof Need) return goesAbroad;
    return goesAbroad ? wants | Want.links : wants;
  }

  private get isStart(): boolean {
    return this.context.run.kind === 'crawl' && this.link.id === 0;
  }

  /** Wikis and code hosts have pages that are named like files. */
  private isKnownPage({ url }: Place): boolean {
    const facts = this.lookup(url, true) ?? this.lookup(url, false);
    return facts?.evidence !== undefined && isSuccess(facts.status);
  }

  private canRequest({ origin: { scheme, host } }: Place, previous: Place | undefined): boolean {
    // A file on another machine would be asked for with the user's Windows login.
    if (scheme === 'file:' && (host !== '' || previous || !(this.link.marks & Mark.mayBeFile))) return false;
    return (this.context.run.settings.schemes as string[]).includes(scheme.slice(0, -1));
  }

  private mayHaveCookies({ origin }: Place): boolean {
    const own = this.manner.cookies === 'own' && this.place(withoutFragment(this.link.url));
    if (own && isOnOrigin(origin.url, own.origin.url)) return true;
    return (this.link.marks & Mark.trusted) !== 0 && (origin.isListed || (origin.isSite && this.context.usesLogin));
  }

  /** A tab has the user's cookies, so it cannot show what a visitor sees. */
  private renders({ origin }: Place): boolean {
    if (this.manner.cookies === 'none') return false;
    return origin.isSite
      ? this.context.run.settings.render || (this.link.marks & Mark.render) !== 0
      : this.purpose === 'link' && (this.link.marks & Mark.render) !== 0;
  }

  private actionAt(place: Place, before: Place[]): ActionSign | undefined {
    const { actions, scope } = this.context;
    const marked = actions.get(place.url);
    // A page that has answered already is harmless, and its own buttons often point at it.
    const isMarked = marked && !this.lookup(place.url, this.cookies(place, before)) && !scope.isAllowed(place.url);
    const action = place.action ?? (isMarked ? marked : undefined);
    const isAllowed =
      this.link.marks & Mark.allowed && this.purpose !== 'aside' && (before.length === 0 || action !== 'sign-out');
    return isAllowed ? undefined : action;
  }

  private robotsAllow(place: Place): boolean | Need {
    const file = robotsFile(this.context, this.link, place);
    return file instanceof Need ? file : robotsAllow(file, place.url);
  }
}

/** Walks an address that a link's verdict depends on, with the link's own standing. */
export const aside = (
  context: Context,
  link: Link,
  url: string,
  wants: number,
  cookies: Manner['cookies'] = 'usual',
): Chain | Need => follow(url, new LinkRoute(context, link, { purpose: 'aside', cookies, wants }));

export const robotsFile = (context: Context, link: Link, { origin }: Place): Chain | Need =>
  aside(context, link, `${origin.url.origin}/robots.txt`, Want.get | Want.robots);
