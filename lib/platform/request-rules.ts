import browser, { type DeclarativeNetRequest } from 'webextension-polyfill';
import { TAG } from './request-events';

type Rule = DeclarativeNetRequest.Rule;

const KEEP_SITE_DATA = 1;
const NAVIGATION = 2;
const FIRST_COOKIE_RULE = 1000;
/** Twice the most requests that can be in flight, and well within what browsers allow. */
export const COOKIE_RULES = 2000;
const FIRST_RUN_RULE = 10_000;
/** Rules from a million up are those of rendering tabs. */
const RUN_RULES = 990_000;

let runs = 0;

/** The fragment that marks a request as ours, and says which rules are for it. */
export const tagFor = (runId: number, serial: number, asPage: boolean, cookieSlot: number | undefined): string =>
  `${TAG}${runId}-${serial}-c${cookieSlot ?? ''}-${asPage ? 'page' : 'file'}`;

const set = (header: string, value: string): DeclarativeNetRequest.RuleActionRequestHeadersItemType => ({
  header,
  operation: 'set',
  value,
});

function ourRule(id: number, action: Omit<Rule['action'], 'type'>, urlFilter?: string): Rule {
  const initiatorDomains = [new URL(browser.runtime.getURL('')).hostname];
  return {
    id,
    action: { type: 'modifyHeaders', ...action },
    condition: { initiatorDomains, urlFilter, resourceTypes: ['xmlhttprequest'] },
  };
}

const put = (addRules: Rule[]): Promise<void> =>
  browser.declarativeNetRequest.updateSessionRules({ removeRuleIds: addRules.map(({ id }) => id), addRules });

const remove = (removeRuleIds: number[]): Promise<void> =>
  browser.declarativeNetRequest.updateSessionRules({ removeRuleIds });

/** Sets what fetch cannot, on our own requests alone, until the signal aborts. */
export async function addRequestRules(runId: number, userAgent: string | null, signal: AbortSignal): Promise<void> {
  if (signal.aborted) return;
  runs++;
  signal.addEventListener('abort', () => {
    // Any rule about headers slows all of Chromium's browsing. Firefox's own rule stays, for answers on their way.
    if (--runs === 0) void remove([NAVIGATION]);
  });
  const navigation = [
    set('sec-fetch-mode', 'navigate'),
    set('sec-fetch-dest', 'document'),
    set('sec-fetch-user', '?1'),
  ];
  const rules = [ourRule(NAVIGATION, { requestHeaders: navigation }, `|https:*${TAG}*-page|`)];
  if (import.meta.env.FIREFOX)
    rules.push(ourRule(KEEP_SITE_DATA, { responseHeaders: [{ header: 'clear-site-data', operation: 'remove' }] }));
  if (userAgent !== null) {
    const id = FIRST_RUN_RULE + (runId % RUN_RULES);
    rules.push(ourRule(id, { requestHeaders: [set('user-agent', userAgent)] }, `${TAG}${runId}-`));
    signal.addEventListener('abort', () => void remove([id]));
  }
  return put(rules);
}

/** Requests to this origin whose tag names the slot get this Cookie header. */
export const setCookieRule = (slot: number, origin: string, cookie: string): Promise<void> =>
  put([
    ourRule(FIRST_COOKIE_RULE + slot, { requestHeaders: [set('cookie', cookie)] }, `|${origin}/*${TAG}*-c${slot}-`),
  ]);

export const removeCookieRules = (slots: number[]): Promise<void> =>
  remove(slots.map((slot) => FIRST_COOKIE_RULE + slot));
