import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { allRuns } from '../../lib/db/runs';
import { isPageAddress, scriptIn } from '../../lib/page/frames';
import type { TabCheck } from '../../lib/page/protocol';
import { isUnfinished, runForTab } from '../../lib/page/tab-runs';
import { TOP_FRAME } from '../../lib/platform/frames';
import { t } from '../../lib/platform/i18n';
import type { Tab } from '../../lib/platform/tabs';
import { AccessBanner, useHostAccess } from '../ui/AccessBanner';
import { Banner } from '../ui/Banner';
import { Button, IconButton } from '../ui/Button';
import logo from '../ui/logo.svg';
import { attempt } from '../ui/toast';
import { useLive } from '../ui/useLive';
import { Actions } from './Actions';
import { leaveFor, pageCommands } from './commands';
import { OtherRuns } from './OtherRuns';
import { RunPanel } from './RunPanel';
import './popup.css';

export function Popup({ tab }: { tab: Tab }): JSX.Element {
  const runs = useLive(allRuns, []) ?? [];
  const [check, setCheck] = useState<TabCheck>();
  const hasAccess = useHostAccess();
  const run = runForTab(runs, tab.url, check?.runId);

  useLayoutEffect(() => {
    // Only a page that was checked before has a script that answers.
    const resume = (last: TabCheck | undefined): void => {
      if (last?.moved) return;
      setCheck((newer) => newer ?? last);
      if (last?.marked) void attempt(() => pageCommands.markTab(tab.id, last.runId));
    };
    scriptIn(tab.id, TOP_FRAME)
      .lastCheck()
      .then(resume, () => undefined);
  }, [tab.id]);

  async function toggleMarks({ runId, marked }: TabCheck): Promise<void> {
    await (marked ? pageCommands.clearMarks(tab.id) : pageCommands.markTab(tab.id, runId));
    setCheck({ runId, marked: !marked });
  }

  return (
    <div class="popup" data-full={run !== undefined}>
      <header class="row">
        <img src={logo} alt="" width={20} height={20} />
        <h1 class="grow">Linksweep</h1>
        <IconButton icon="list" label={t('popup_allChecks')} onClick={() => leaveFor('/')} />
        <IconButton icon="settings" label={t('shell_settings')} onClick={() => leaveFor('/settings')} />
      </header>
      <main class="fill">
        <div class="stack popup-top">
          {/* Firefox's question would appear behind the popup. */}
          {!hasAccess && <AccessBanner onAsked={() => import.meta.env.FIREFOX && window.close()} />}
          {hasAccess && !isPageAddress(tab.url) && <Banner>{t('popup_browserPage')}</Banner>}
          {tab.inContainer && <Banner tone="warning">{t('popup_container')}</Banner>}
          <Actions tab={tab} compact={run !== undefined} onChecked={(runId) => setCheck({ runId, marked: true })} />
        </div>
        {run && (
          <RunPanel key={run.id} run={run} tab={tab}>
            {check?.runId === run.id && (
              <Button
                variant="quiet"
                icon={check.marked ? 'eyeOff' : 'eye'}
                onClick={() => attempt(() => toggleMarks(check))}
              >
                {t(check.marked ? 'popup_clearMarks' : 'popup_showMarks')}
              </Button>
            )}
          </RunPanel>
        )}
        <OtherRuns runs={runs.filter((other) => other !== run && isUnfinished(other))} />
      </main>
    </div>
  );
}
