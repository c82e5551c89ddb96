import { GUARD_WORDS } from '../links/action-words';
import { withoutWww } from '../links/site';
import type { TabRule } from '../platform/hidden-tab';
import { STAMP } from './releases';
import { CONFINED } from './script/restraint';

type Condition = TabRule['condition'];

export interface Confinement {
  /** The one document that the tab may show. */
  page: URL;
  /** The site that may have the user's cookies, if any. */
  origin?: URL;
  /** Addresses that may pass although they hold a guarded word or are on another host. */
  released: string[];
}

/** A rule wins over those of a lower rank. */
const Rank = { suspected: 1, harmless: 2, forbidden: 3, rewritten: 4 } as const;

/**
 * The sandbox leaves out pop-ups, dialogs, downloads and forms. Workers and frames could send requests that belong to
 * no tab, through the site's service worker or a shared one. A frame's page is a link of its own anyway.
 */
const POLICY = [
  'sandbox allow-scripts allow-same-origin',
  "worker-src 'none'",
  "frame-src 'none'",
  "object-src 'none'",
  'connect-src http: https: data: blob:',
].join('; ');

/** Firefox would ask the user for a password on behalf of a tab that nobody watches. */
const INTRUSIVE = ['clear-site-data', ...(import.meta.env.FIREFOX ? ['www-authenticate'] : [])];

const block = (priority: number, condition: Condition): TabRule => ({ priority, condition, action: { type: 'block' } });

const allow = (condition: Condition): TabRule => ({ priority: Rank.harmless, condition, action: { type: 'allow' } });

const exactly = (url: string): Condition => ({ urlFilter: `|${url}|`, isUrlFilterCaseSensitive: true });

/** Conditions leave the top document out unless they name it. */
const withDocument = (condition: Condition): Condition[] => [
  condition,
  { ...condition, resourceTypes: ['main_frame'] },
];

const without = (...names: string[]) => names.map((header) => ({ header, operation: 'remove' as const }));

const rewrite = (condition: Condition, headers: Omit<TabRule['action'], 'type'>): TabRule => ({
  priority: Rank.rewritten,
  condition,
  action: { type: 'modifyHeaders', ...headers },
});

/** Browsers refuse an expression that is much longer. */
const LONGEST_EXPRESSION = 70;

/** An address as it is, or with any number in place of its stamps. */
function releaseOf(address: string): Condition {
  const { hostname, pathname, search } = new URL(address);
  const parts = (pathname + search).split(STAMP);
  const expression = parts.map((part) => part.replace(/[^\w/=&-]/g, '\\$&')).join('[0-9.]+');
  if (parts.length === 1 || expression.length > LONGEST_EXPRESSION) return exactly(address);
  return { regexFilter: `^[^/]*//[^/]*${expression}$`, requestDomains: [hostname], isUrlFilterCaseSensitive: true };
}

/** An answer to a request without cookies must not replace the user's cookies either. */
function cookieRules(origin?: URL): TabRule[] {
  const headers = { requestHeaders: without('cookie', 'referer'), responseHeaders: without('set-cookie') };
  return withDocument(origin ? { excludedRequestDomains: [withoutWww(origin.hostname)] } : {}).map((elsewhere) =>
    rewrite(elsewhere, headers),
  );
}

export const BLOCK_DOCUMENTS = block(Rank.suspected, { resourceTypes: ['main_frame'] });

export const redirectingRule = (from: string, url: string): TabRule => ({
  priority: Rank.rewritten,
  condition: { ...exactly(from), resourceTypes: ['main_frame'] },
  action: { type: 'redirect', redirect: { url } },
});

/** What a page may do while nobody watches: read, and nothing else. */
export function confiningRules({ page, origin, released }: Confinement): TabRule[] {
  const ownHost = [withoutWww(page.hostname)];
  const documentHeaders = [
    // Firefox would keep the changed headers in its cache, for the user's next visit.
    { header: 'cache-control', operation: 'set' as const, value: 'no-store' },
    { header: 'content-security-policy', operation: 'append' as const, value: POLICY },
    { header: 'permissions-policy', operation: 'append' as const, value: 'deferred-fetch=(), geolocation=()' },
  ];
  return [
    ...GUARD_WORDS.map((word) => block(Rank.suspected, { urlFilter: word, isUrlFilterCaseSensitive: false })),
    block(Rank.suspected, { excludedRequestDomains: ownHost }),
    // The guard passes every file that has no query.
    allow({ regexFilter: '^[^?#;!]*[^/]\\.(m?js|css|png|jpe?g|gif|svg|webp)$', requestDomains: ownHost }),
    ...released.map((url) => allow(releaseOf(url))),
    BLOCK_DOCUMENTS,
    ...[page.href, page.href + CONFINED].map((url) => allow({ ...exactly(url), resourceTypes: ['main_frame'] })),
    ...withDocument({ excludedRequestMethods: ['get'] }).map((condition) => block(Rank.forbidden, condition)),
    block(Rank.forbidden, { resourceTypes: ['websocket', 'ping', 'sub_frame', 'media', 'font'] }),
    ...cookieRules(origin),
    rewrite({}, { responseHeaders: without(...INTRUSIVE) }),
    rewrite(
      { resourceTypes: ['main_frame'] },
      { responseHeaders: [...without(...INTRUSIVE, 'content-disposition', 'refresh'), ...documentHeaders] },
    ),
  ];
}
