import browser, { type DeclarativeNetRequest, type WebNavigation, type WebRequest } from 'webextension-polyfill';
import { isWeb } from '../links/address';
import { TOP_FRAME } from './frames';
import { listen } from './listen';
import { getTab, untilShown } from './tabs';

export type TabRule = Omit<DeclarativeNetRequest.Rule, 'id'>;

export interface TabRequest {
  id: string;
  url: string;
  method: string;
  type: string;
}

export type NavigationStep = 'committed' | 'loaded' | 'failed';

export interface TabEvents {
  onRequest(request: TabRequest): void;
  onEnd(request: TabRequest, blocked: boolean): void;
  onNavigation(step: NavigationStep): void;
}

/** Lower ids belong to the transport. */
const FIRST_RULE_ID = 1_000_000;
const BLOCKED = /ERR_BLOCKED_BY_CLIENT|NS_ERROR_ABORT/;
const LEAVING_MS = 2000;

/** Tells our tabs from the user's before they have rules. A marked about:blank crashes Chromium when it is revisited. */
const blankPage = (): string => browser.runtime.getURL('/second-look.html');

const scriptId = (tabId: number): string => `tab${tabId}`;

let nextRuleId = FIRST_RULE_ID;

/** A muted tab in the background, with network rules that hold for it alone. */
export class HiddenTab {
  private constructor(
    readonly id: number,
    private ruleIds: number[] = [],
  ) {}

  static async open(): Promise<HiddenTab> {
    const { id = -1 } = await browser.tabs.create({ url: blankPage(), active: false });
    await browser.tabs.update(id, { muted: true });
    return new HiddenTab(id);
  }

  /** Closes what a worker left behind that was killed. The rules name their tabs, so nothing else is stored. */
  static async closeAll(): Promise<void> {
    const [rules, tabs] = await Promise.all([browser.declarativeNetRequest.getSessionRules(), browser.tabs.query({})]);
    const ours = rules.filter(({ id }) => id >= FIRST_RULE_ID);
    const rulesByTab = Map.groupBy(ours, ({ condition }) => condition.tabIds?.[0] ?? -1);
    for (const { id = -1, url } of tabs) if (url === blankPage() && !rulesByTab.has(id)) rulesByTab.set(id, []);
    await Promise.all(
      [...rulesByTab].map(([tabId, own]) =>
        new HiddenTab(
          tabId,
          own.map(({ id }) => id),
        ).close(),
      ),
    );
  }

  /** Replaces the tab's rules in one step. */
  async setRules(rules: TabRule[]): Promise<void> {
    const addRules = rules.map((rule) => ({
      ...rule,
      id: nextRuleId++,
      condition: { ...rule.condition, tabIds: [this.id] },
    }));
    await browser.declarativeNetRequest.updateSessionRules({ removeRuleIds: this.ruleIds, addRules });
    this.ruleIds = addRules.map(({ id }) => id);
  }

  watch(events: TabEvents, signal: AbortSignal): void {
    const { webRequest, webNavigation } = browser;
    const filter = { urls: ['http://*/*', 'https://*/*'], tabId: this.id };
    const request = ({ requestId, url, method, type }: WebRequest.OnBeforeRequestDetailsType): TabRequest => ({
      id: requestId,
      url,
      method,
      type,
    });
    listen(signal, webRequest.onBeforeRequest, (details) => events.onRequest(request(details)), filter);
    listen(signal, webRequest.onCompleted, (details) => events.onEnd(request(details), false), filter);
    listen(
      signal,
      webRequest.onErrorOccurred,
      (details) => events.onEnd(request(details), BLOCKED.test(details.error)),
      filter,
    );
    const steps = {
      committed: webNavigation.onCommitted,
      loaded: webNavigation.onCompleted,
      failed: webNavigation.onErrorOccurred,
    };
    for (const step of ['committed', 'loaded', 'failed'] as const) {
      listen(signal, steps[step], ({ tabId, frameId, url }: WebNavigation.OnCompletedDetailsType) => {
        if (tabId === this.id && frameId === TOP_FRAME && isWeb(url)) events.onNavigation(step);
      });
    }
  }

  /** Has a script run before the scripts of a host's pages. The browser cannot do that for one tab alone. */
  runFirst(file: string, { protocol, hostname }: URL): Promise<void> {
    return browser.scripting.registerContentScripts([
      {
        id: scriptId(this.id),
        js: [file],
        matches: [`${protocol}//${hostname}/*`],
        runAt: 'document_start',
        allFrames: true,
        matchOriginAsFallback: true,
        persistAcrossSessions: false,
      },
    ]);
  }

  async load(url: string): Promise<void> {
    await browser.tabs.update(this.id, { url });
  }

  /** A hard reload, which also goes past the site's service worker. */
  reloadAfresh(): Promise<void> {
    return browser.tabs.reload(this.id, { bypassCache: true });
  }

  /** What a page sends as it goes is under the rules only while its tab exists, so the page goes first. */
  async leave(): Promise<void> {
    if (this.ruleIds.length === 0 || (await browser.tabs.get(this.id)).url === blankPage()) return;
    await this.load(blankPage());
    await untilShown(this.id, (url) => url === blankPage(), LEAVING_MS);
  }

  /** The user may have closed it already. A tab that the browser refuses to close keeps its rules. */
  async close(): Promise<void> {
    await this.leave().catch(() => undefined);
    await browser.tabs.remove(this.id).catch(() => undefined);
    await browser.scripting.unregisterContentScripts({ ids: [scriptId(this.id)] }).catch(() => undefined);
    if (!(await getTab(this.id))) await this.setRules([]);
  }
}
