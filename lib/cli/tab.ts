import { setTimeout as sleep } from 'node:timers/promises';
import type { CDPSession } from 'puppeteer-core/internal/api/CDPSession.js';
import type { Connection } from 'puppeteer-core/internal/cdp/Connection.js';
import { actionInAddress } from '../links/guard';
import { anyOf, wildcardMatcher } from '../links/rules';
import { isOnOrigin } from '../links/site';
import type { Settings } from '../settings/schema';
import { openTarget } from './extension';
import { hasSecrets, type Secrets } from './request';

/** A page that keeps loading or polling is read as it stands after this. */
const SETTLE_MS = 8000;
const BLOCKED = 'net::ERR_BLOCKED_BY_CLIENT';

/** Keeps the tab and its frames from actions, on every hop, and gives the page's origin its headers. */
async function mindRequests(tab: CDPSession, page: URL, { allow }: Settings, secrets: Secrets): Promise<void> {
  const isAllowed = anyOf(allow.map(wildcardMatcher));
  tab.on('Fetch.requestPaused', ({ requestId, request, resourceType }) => {
    const url = new URL(request.url);
    const isAction = request.method !== 'GET' || (actionInAddress(url) !== undefined && !isAllowed(url.href));
    const headers = Object.entries({ ...request.headers, ...secrets }).map(([name, value]) => ({ name, value }));
    const answer =
      resourceType === 'Document' && isAction
        ? tab.send('Fetch.failRequest', { requestId, errorReason: 'BlockedByClient' })
        : tab.send('Fetch.continueRequest', {
            requestId,
            ...(hasSecrets(secrets) && isOnOrigin(url, page) && { headers }),
          });
    // The page may have given up on the request.
    answer.catch(() => {});
  });
  await tab.send('Fetch.enable', { patterns: [hasSecrets(secrets) ? {} : { resourceType: 'Document' }] });
}

/** Opens a page in a real tab and waits until it has settled. Resolves to what went wrong, if anything did. */
export async function loadTab(
  connection: Connection,
  url: string,
  settings: Settings,
  secrets: Secrets,
): Promise<string | undefined> {
  const { targetId, session: tab } = await openTarget(connection, { url: 'about:blank' });
  tab.on('Page.javascriptDialogOpening', () =>
    tab.send('Page.handleJavaScriptDialog', { accept: false }).catch(() => {}),
  );
  await Promise.all([
    mindRequests(tab, new URL(url), settings, secrets),
    connection.send('Browser.setDownloadBehavior', { behavior: 'deny' }),
    settings.userAgent && tab.send('Emulation.setUserAgentOverride', { userAgent: settings.userAgent }),
    tab.send('Page.enable'),
    tab.send('Page.setLifecycleEventsEnabled', { enabled: true }),
  ]);

  const { frameTree } = await tab.send('Page.getFrameTree');
  const reached = (step: string): Promise<void> =>
    new Promise((done) =>
      tab.on('Page.lifecycleEvent', ({ name, frameId, loaderId }) => {
        if (name === step && frameId === targetId && loaderId !== frameTree.frame.loaderId) done();
      }),
    );
  const [parsed, idle] = [reached('DOMContentLoaded'), reached('networkIdle')];

  async function navigate(): Promise<string | undefined> {
    const { errorText } = await tab.send('Page.navigate', { url });
    if (errorText === BLOCKED) return 'It leads to what looks like an action, such as signing out. See --allow.';
    if (errorText) return `The browser says ${errorText}.`;
    return parsed.then(() => undefined);
  }
  const failure = await Promise.race([navigate(), sleep(settings.timeout * 1000, 'It did not load in time.')]);
  if (!failure) await Promise.race([idle, sleep(SETTLE_MS)]);
  return failure;
}
