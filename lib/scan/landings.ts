import type { Reading } from '../check/observe';
import { isParkingAddress } from '../check/signs/parking';
import { parseAddress } from '../links/address';
import type { Origin } from '../links/scope';
import { isPrivateHost, registrableDomain } from '../links/site';

export type Seen = Reading['observation'];

/** Short links and merged sites move for good to one place, so it takes more of those. */
const SITES_AT_A_PORTAL = { forNow: 2, forGood: 5 };
const PORTAL = 'portal';

export const isPortal = ({ status, evidence }: Seen): boolean => status === 511 || evidence?.portal === true;

/** Where answers send us instead of giving a site's own: a network's sign-in page does so for every site. */
export class Landings {
  /** When the first was seen. */
  since: number | undefined;
  /** Unrelated sites have landed in one place. */
  areShared = false;
  /** One of them looks like a network's sign-in page. */
  areSuspect = false;
  /** The sites sent to each landing, and whether for good. */
  private readonly sites = new Map<string, Map<string, boolean>>();

  /** False for a site's own answer. */
  note(answer: Seen, origin: Origin): boolean {
    const site = registrableDomain(origin.url.hostname);
    const target = answer.next === undefined ? undefined : parseAddress(answer.next);
    const leaves = target !== undefined && registrableDomain(target.hostname) !== site;
    if (!leaves && !isPortal(answer)) return false;
    this.since ??= answer.at;
    this.areSuspect ||= !leaves || (!origin.isPrivate && target.host !== '' && isPrivateHost(target.hostname));
    if (leaves && isParkingAddress(target)) return true;

    const landing = leaves ? `${target.origin}${target.pathname}` : PORTAL;
    const sites = this.sites.get(landing) ?? new Map<string, boolean>();
    this.sites.set(landing, sites.set(site, answer.status === 301 || answer.status === 308));
    this.areShared ||=
      sites.size >= SITES_AT_A_PORTAL.forGood ||
      [...sites.values()].filter((forGood) => !forGood).length >= SITES_AT_A_PORTAL.forNow;
    return true;
  }
}
