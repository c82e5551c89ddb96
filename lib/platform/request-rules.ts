import browser, { type DeclarativeNetRequest } from 'webextension-polyfill';
import { TAG } from './request-events';

type Rule = DeclarativeNetRequest.Rule;

const KEEP_SITE_DATA = 1;
const NAVIGATION = 2;
const FIRST_OF_RUNS = 100;
/** Rules from a million up are those of rendering tabs. */
const RUN_RULES = 999_000;

/** The fragment that marks a request as ours, and says which rules are for it. */
export const tagFor = (runId: number, asPage: boolean, serial: number): string =>
  `${TAG}${runId}-${serial}-${asPage ? 'page' : 'file'}`;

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

/** Sets what fetch cannot, on our own requests alone, until the signal aborts. */
export async function addRequestRules(runId: number, userAgent: string | null, signal: AbortSignal): Promise<void> {
  const { declarativeNetRequest: rules } = browser;
  const runRule = FIRST_OF_RUNS + (runId % RUN_RULES);
  const navigation = [
    set('sec-fetch-mode', 'navigate'),
    set('sec-fetch-dest', 'document'),
    set('sec-fetch-user', '?1'),
  ];
  const addRules = [
    ourRule(KEEP_SITE_DATA, { responseHeaders: [{ header: 'clear-site-data', operation: 'remove' }] }),
    ourRule(NAVIGATION, { requestHeaders: navigation }, `|https:*${TAG}*-page|`),
  ];
  if (userAgent !== null) {
    addRules.push(ourRule(runRule, { requestHeaders: [set('user-agent', userAgent)] }, `${TAG}${runId}-`));
    signal.addEventListener('abort', () => void rules.updateSessionRules({ removeRuleIds: [runRule] }));
  }
  await rules.updateSessionRules({ removeRuleIds: addRules.map(({ id }) => id), addRules });
}
