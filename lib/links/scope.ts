import type { ActionSign } from '../model/found';
import type { Run } from '../model/run';
import type { Settings } from '../settings/schema';
import { normalise, parseAddress } from './address';
import { actionInAddress } from './guard';
import { anyOf, type Matcher, type Rule, ruleMatcher, wildcardMatcher } from './rules';
import { isOnOrigin, isPrivateHost, withoutWww } from './site';

/** A scheme, host and port, and what a run makes of them. */
export interface Origin {
  url: URL;
  /** With the port, so that it names one server. */
  host: string;
  /** With the colon. */
  scheme: string;
  isPrivate: boolean;
  /** The checked site's host or its `www.` twin, over any scheme. */
  isSiteHost: boolean;
  /** The checked site's origin, its https upgrade or its `www.` twin. */
  isSite: boolean;
  /** The user listed it among the sites that may have their login. */
  isListed: boolean;
}

/** An address without a fragment, and what a run makes of it. */
export interface Place {
  url: string;
  origin: Origin;
  internal: boolean;
  /** The strictest skip rule that matches. */
  rule?: Rule['effect'];
  /** What gives the address away as an action. */
  action?: ActionSign;
}

const withEffect = (rules: Rule[], effect: Rule['effect']): Matcher =>
  anyOf(rules.filter((rule) => rule.effect === effect).map(ruleMatcher));

/** Says where addresses stand in one run. Each is parsed and matched once. */
export class Scope {
  readonly isAllowed: Matcher;
  private readonly settings: Settings;
  private readonly site: URL | undefined;
  private readonly prefix: string | undefined;
  private readonly folder: string;
  private readonly listed: URL[];
  private readonly noRequest: Matcher;
  private readonly noFollow: Matcher;
  private readonly origins = new Map<string, Origin>();
  private readonly places = new Map<string, Place>();

  constructor({ settings, origin, home }: Pick<Run, 'settings' | 'origin' | 'home'>) {
    this.settings = settings;
    this.site = origin === undefined ? undefined : parseAddress(origin);
    this.prefix = settings.prefix === null ? undefined : normalise(settings.prefix);
    this.folder = home === undefined ? '/' : new URL('.', home).pathname;
    this.listed = settings.loginSites.map((address) => new URL(address));
    this.noRequest = withEffect(settings.skip, 'no-request');
    this.noFollow = withEffect(settings.skip, 'no-follow');
    this.isAllowed = anyOf(settings.allow.map(wildcardMatcher));
  }

  /** Undefined for an address that does not parse. */
  place(address: string): Place | undefined {
    const known = this.places.get(address);
    if (known) return known;
    const url = parseAddress(address);
    if (!url) return undefined;
    const origin = this.originOf(url);
    const action = url.protocol.startsWith('http') ? actionInAddress(url) : undefined;
    const place: Place = {
      url: address,
      origin,
      internal: this.prefix === undefined ? origin.isSiteHost : address.startsWith(this.prefix),
      rule: this.noRequest(address) ? 'no-request' : this.noFollow(address) ? 'no-follow' : undefined,
      action: action && !this.isAllowed(address) ? action : undefined,
    };
    this.places.set(address, place);
    return place;
  }

  /** Whether a crawl goes on from this page of the site. */
  walks(place: Place): boolean {
    if (!place.internal || place.rule) return false;
    return this.settings.goUp || new URL(place.url).pathname.startsWith(this.folder);
  }

  private originOf({ protocol, host }: URL): Origin {
    const key = `${protocol}//${host}`;
    const known = this.origins.get(key);
    if (known) return known;
    const url = new URL(`${key}/`);
    const isWeb = protocol === 'http:' || protocol === 'https:';
    const origin: Origin = {
      url,
      host,
      scheme: protocol,
      isPrivate: isPrivateHost(url.hostname),
      isSiteHost: isWeb && this.site !== undefined && withoutWww(host) === withoutWww(this.site.host),
      isSite: this.site !== undefined && isOnOrigin(url, this.site),
      isListed: this.listed.some((listed) => isOnOrigin(url, listed)),
    };
    this.origins.set(key, origin);
    return origin;
  }
}
