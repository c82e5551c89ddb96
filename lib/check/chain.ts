import { fragmentOf, withoutFragment } from '../links/address';
import type { Place } from '../links/scope';
import type { ActionSign } from '../model/found';
import { TOO_MANY_REDIRECTS } from '../model/hop';
import { type Facts, Want } from '../model/observation';
import type { Reason } from '../model/verdict';
import { isRedirect } from './transport';

/** The 50th element of a chain says that it is too long. */
const MAX_REQUESTS = 49;

/** A request without which a link cannot be judged. */
export class Need {
  constructor(
    readonly place: Place,
    readonly cookies: boolean,
    readonly wants: number,
    /** The hops that led here. */
    readonly after: Facts[],
    readonly purpose: Route['purpose'],
  ) {}
}

/** Why a chain ends where no request was sent. */
export interface Stop {
  reason: Reason;
  text: string;
  action?: ActionSign;
}

export interface Chain {
  /** As linked. */
  url: string;
  hops: Facts[];
  /** The last address, requested or not, without its fragment. */
  end: string;
  /** The fragment that a browser would have at the end. */
  fragment: string | undefined;
  stop?: Stop;
}

/** Decides anew for each hop whether it may be requested, and how. */
export interface Route {
  /** An `aside` is an address that a verdict depends on, such as an invented sibling or a robots.txt. */
  purpose: 'link' | 'confirmation' | 'aside';
  place(address: string): Place | undefined;
  lookup(url: string, cookies: boolean): Facts | undefined;
  refusal(place: Place, before: Place[], hops: Facts[]): Stop | Need | undefined;
  cookies(place: Place, before: Place[]): boolean;
  wants(place: Place, fragment: string | undefined): number | Need;
}

/** Cookies that we did not send, or did not take along to another site, might have ended a circle. */
function endless(hops: Facts[], circle: Facts[]): Stop {
  const hadCookies = hops.some((hop) => hop.cookies);
  const lacksCookies = circle.some((hop) => !hop.cookies && (hop.setsCookie || hadCookies));
  return { reason: lacksCookies ? 'needs-cookies' : 'too-many-redirects', text: TOO_MANY_REDIRECTS };
}

/** Walks a chain through the answers so far, as far as it goes or until one is missing. */
export function follow(url: string, route: Route): Chain | Need {
  const hops: Facts[] = [];
  const places: Place[] = [];
  const chain: Chain = { url, hops, end: withoutFragment(url), fragment: fragmentOf(url) };

  while (hops.length < MAX_REQUESTS) {
    const place = route.place(chain.end);
    if (!place) return { ...chain, stop: { reason: 'invalid-url', text: 'Invalid URL' } };
    const refusal = route.refusal(place, places, hops);
    if (refusal) return refusal instanceof Need ? refusal : { ...chain, stop: refusal };

    const cookies = route.cookies(place, places);
    const wants = route.wants(place, chain.fragment);
    if (wants instanceof Need) return wants;
    const facts = route.lookup(place.url, cookies);
    if (!facts || wants & ~facts.serves) return new Need(place, cookies, wants, hops, route.purpose);

    if (hops.includes(facts)) {
      const circle = hops.slice(hops.indexOf(facts));
      const gotCookie = circle.some((hop) => hop.setsCookie && hop.cookies);
      if (gotCookie && !(facts.serves & Want.revisit))
        return new Need(place, cookies, wants | Want.revisit, hops, route.purpose);
      return { ...chain, stop: endless(hops, circle) };
    }

    hops.push(facts);
    places.push(place);
    if (facts.next === undefined) return chain;
    chain.end = withoutFragment(facts.next);
    // A redirect hands the fragment on, and a refresh does not.
    chain.fragment = fragmentOf(facts.next) ?? (isRedirect(facts.status) ? chain.fragment : undefined);
  }
  return { ...chain, stop: endless(hops, hops) };
}
