import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { BookmarkCommands } from '../../lib/bookmarks/commands';
import { isWeb, withoutFragment } from '../../lib/links/address';
import { SHORTCUT } from '../../lib/page/commands';
import { isPageAddress } from '../../lib/page/frames';
import { t } from '../../lib/platform/i18n';
import { client } from '../../lib/platform/messages';
import type { Tab } from '../../lib/platform/tabs';
import { shortcutKeys } from '../../lib/platform/toolbar';
import { Banner } from '../ui/Banner';
import { Button } from '../ui/Button';
import { startCrawl } from '../ui/runs';
import { messageOf } from '../ui/toast';
import { leaveFor, pageCommands, reportRoute } from './commands';

interface Props {
  tab: Tab;
  /** One row of buttons, to leave room for results. */
  compact: boolean;
  onChecked: (runId: number) => void;
}

export function Actions({ tab, compact, onChecked }: Props): JSX.Element {
  const [busy, setBusy] = useState(false);
  const [refusal, setRefusal] = useState<string>();
  const [keys, setKeys] = useState<string>();
  useEffect(() => void shortcutKeys(SHORTCUT).then(setKeys), []);

  const start = (work: () => Promise<unknown>) => async (): Promise<void> => {
    if (busy) return;
    setBusy(true);
    setRefusal(undefined);
    await work().catch((cause) => setRefusal(messageOf(cause)));
    setBusy(false);
  };
  const checkPage = start(async () => onChecked(await pageCommands.checkTab(tab.id)));
  const crawl = start(() => startCrawl(withoutFragment(tab.url)));
  const checkBookmarks = start(async () =>
    leaveFor(reportRoute({ kind: 'bookmarks', id: await client<BookmarkCommands>().checkBookmarks() })),
  );

  const label = (title: string, hint: string): JSX.Element => (
    <span class="grow action-label">
      {title}
      {!compact && <span class="action-hint truncate">{hint}</span>}
    </span>
  );
  // Without a container's login, the pages that the user sees there may look missing.
  const canCrawl = isWeb(tab.url) && !tab.inContainer;
  const crawlHint = canCrawl
    ? t('popup_crawlHint', new URL(tab.url).host)
    : t(tab.inContainer ? 'popup_crawlNeedsTab' : 'popup_crawlNeedsSite');
  return (
    <>
      <div class="actions" data-compact={compact} aria-busy={busy}>
        <Button variant="primary" icon="page" autofocus disabled={!isPageAddress(tab.url)} onClick={checkPage}>
          {label(t('popup_checkPage'), t('popup_checkPageHint'))}
          {!compact && keys && <kbd>{keys}</kbd>}
        </Button>
        <Button icon="globe" disabled={!canCrawl} onClick={crawl}>
          {label(t('popup_crawlSite'), crawlHint)}
        </Button>
        <Button icon="bookmark" onClick={checkBookmarks}>
          {label(t('popup_checkBookmarks'), t('popup_checkBookmarksHint'))}
        </Button>
      </div>
      {refusal && <Banner tone="error">{refusal}</Banner>}
    </>
  );
}
