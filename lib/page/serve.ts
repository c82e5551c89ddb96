import { TOP_FRAME } from '../platform/frames';
import { t } from '../platform/i18n';
import { serve } from '../platform/messages';
import { offerInContextMenu, onShortcut, setBadge } from '../platform/toolbar';
import type { Runs } from '../scan/commands';
import { checkTab, type TabCheckRequest } from './check-tab';
import { type PageCommands, SHORTCUT } from './commands';
import { scriptIn } from './frames';
import { inspectTab } from './inspect';
import { Marker } from './marker';
import { tidyUp } from './render';
import { showInTab, showOnPage } from './show';
import { NO_BADGE } from './summary';

/** On the page if it is open to us, and on the toolbar button if not. */
async function complain(tabId: number, { message }: Error): Promise<void> {
  await scriptIn(tabId, TOP_FRAME)
    .say(message)
    .catch(() => setBadge(tabId, { ...NO_BADGE, text: '!', title: message }));
}

export function servePages(runs: Runs): void {
  void tidyUp();
  const marker = new Marker();
  runs.onCommit((run, changed) => {
    if (run.kind === 'page') void marker.hear(run, changed);
  });

  serve<PageCommands>({
    checkTab: (tabId, settings, secretHeaders) =>
      checkTab(runs, marker, { tabId, settings: settings ?? undefined, secretHeaders: secretHeaders ?? undefined }),
    inspectTab,
    async markTab(tabId, runId) {
      await scriptIn(tabId).adopt(runId);
      await marker.follow(runId, { tabId, announce: false });
    },
    async clearMarks(tabId) {
      await scriptIn(tabId).clear();
      await setBadge(tabId, NO_BADGE);
    },
    showInTab,
    showOnPage,
  });

  const checkAndSay = (request: TabCheckRequest): void =>
    void checkTab(runs, marker, { ...request, announce: true }).catch((cause) => complain(request.tabId, cause));
  onShortcut(SHORTCUT, ({ id }) => checkAndSay({ tabId: id }));
  offerInContextMenu({ link: t('popup_menuLink'), selection: t('popup_menuSelection') }, ({ tab, frameId, linkUrl }) =>
    checkAndSay({ tabId: tab.id, part: { frameId, scope: linkUrl ? { link: linkUrl } : 'selection' } }),
  );
}
