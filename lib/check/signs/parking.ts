import type { PageFacts } from '../../extract/page-facts';
import { plainWords } from '../../extract/plain-words';
import { anyPhrase, isUnder, wordSet } from '../../links/words';
import type { PageEvidence } from '../../model/found';

/** Marketplaces and parking services that unused domains redirect to. */
const MARKETPLACES = wordSet(`
  sedo.com sedoparking.com dan.com afternic.com hugedomains.com buydomains.com domainmarket.com undeveloped.com
  brandbucket.com squadhelp.com atom.com efty.com bodis.com parkingcrew.net above.com parklogic.com dropcatch.com
  uniregistry.com domainnamesales.com forsale.godaddy.com forsale.dynadot.com expireddomains.com`);
const SALE_PATH = /^(?:www\.)?(?:godaddy\.com\/forsale|namecheap\.com\/market|sav\.com\/domain)/;

export const isParkingAddress = (url: URL): boolean =>
  isUnder(url.hostname, MARKETPLACES) || SALE_PATH.test(url.hostname + url.pathname);

const OFFER = anyPhrase(`
  (?:this|the) (?:premium )?domain(?: name)?(?: \\S+)? (?:is|may be|might be) (?:now |currently )?(?:for sale|available for (?:sale|purchase)|parked),
  \\w\\.[a-z]+ (?:is|may be) (?:for sale|available for (?:sale|purchase)|parked), (?:buy|purchase|get|inquire about) this domain,
  ^domain(?: name)? (?:is )?(?:for sale|parked|parking$|expired), (?:this|the|your) domain(?: name| registration)? has expired,
  (?:page|domain) is parked, parked (?:free|domain name), diese domain (?:steht zum verkauf|kaufen|kann gekauft|ist geparkt),
  domain (?:\\S+ )?steht zum verkauf, domaine (?:\\S+ )?est (?:à vendre|en vente), dominio (?:\\S+ )?(?:está|esta) (?:en|a la) venta,
  domínio (?:\\S+ )?está à venda, dominio (?:\\S+ )?è in vendita, domein(?:naam)? (?:\\S+ )?is te koop, domän(?:en)? är till salu,
  domena (?:\\S+ )?(?:jest )?na sprzedaż, домен (?:\\S+ )?прода[её]тся, срок регистрации домена истек, 域名.?.?.?.?(?:出售|转让),
  このドメインを購入, ドメインは.?.?.?(?:販売|売り出し)`);
const PLACEHOLDER = anyPhrase(`
  related searches, sponsored listings, future home of, (?:recently|just been) registered, domain (?:is )?reserved,
  welcome to nginx, apache2? .*(?:default|test) page, default web ?(?:site )?page, account (?:has been )?suspended,
  resources and information, make an offer, verwandte suchbegriffe, hier entsteht eine neue`);
const MACHINERY = anyPhrase(`
  sedoparking\\.com, parkingcrew\\.net, bodis(?:cdn)?\\.com, parklogic\\.com, /adsense/domains/caf\\.js, /parking-lander/,
  window\\.park\\s*=, location\\.href\\s*=\\s*"/lander`);

export function parkingSign(facts: PageFacts, words: number): PageEvidence['parked'] {
  const { title, heading, text, linkText, machinery } = facts;
  if (words > 400) return undefined;
  if (MACHINERY.test(machinery)) return 'sure';
  const announced = OFFER.test(title) || OFFER.test(heading);
  if (announced) return words < 100 ? 'sure' : 'maybe';
  if (words >= 100) return undefined;
  if (OFFER.test(text) || OFFER.test(linkText)) return words < 40 ? 'sure' : 'maybe';
  return PLACEHOLDER.test(`${title}\n${text}`) ? 'maybe' : undefined;
}

const FILLER = new Set(plainWords('a i s the and for with www com org net http https home page der die das les'));

/** A doubtful page is parked when nothing is left of the title that it was bookmarked under. */
export function isParked(evidence: PageEvidence, title: string, savedTitle: string | undefined): boolean {
  if (evidence.parked !== 'maybe') return evidence.parked === 'sure';
  const saved = plainWords(savedTitle ?? '').filter((word) => !FILLER.has(word));
  // A parked page is named after its domain, which often is the old site's name.
  const now = new Set(plainWords(title.replace(/[\w-]+(?:\.[a-z]{2,})+/gi, '')));
  return saved.length > 0 && savedTitle !== title && !saved.some((word) => now.has(word));
}
