import type { ComponentChildren, JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { ignoredUrls } from '../../lib/db/ignored';
import type { Run } from '../../lib/model/run';
import { countsOf } from '../../lib/page/summary';
import { t } from '../../lib/platform/i18n';
import type { Tab } from '../../lib/platform/tabs';
import { RunView } from '../../lib/views/run-view';
import { RunControls } from '../run/RunControls';
import { RunProgress } from '../run/RunProgress';
import { RunReasonBanner } from '../run/RunReasonBanner';
import { kindLabel, RunState } from '../run/RunState';
import { Button } from '../ui/Button';
import { CountsBar, CountsLine } from '../ui/Counts';
import { useLive } from '../ui/useLive';
import { useRunContents } from '../ui/useRunContents';
import { leaveFor, reportRoute } from './commands';
import { Findings } from './Findings';

interface Props {
  run: Run;
  tab: Tab;
  /** More buttons for the foot. */
  children?: ComponentChildren;
}

/** The run's own counts are shown at once; its links follow when they are read. */
export function RunPanel({ run, tab, children }: Props): JSX.Element {
  const snapshot = useRunContents(run.id);
  const ignored = useLive(ignoredUrls, []);
  const view = useMemo(() => snapshot && ignored && new RunView(snapshot, ignored), [snapshot, ignored]);
  const counts = useMemo(() => view && countsOf(view), [view]) ?? run.counts;
  return (
    <section class="fill run-panel" aria-labelledby="run-title">
      <div class="stack tight run-summary">
        <div class="row">
          <h2 id="run-title">{kindLabel(run.kind)}</h2>
          <span class="grow" role="status">
            <RunState run={run} />
          </span>
          <RunControls run={run} />
        </div>
        <CountsBar counts={counts} />
        <CountsLine counts={counts} />
        {run.state === 'running' && <RunProgress run={run} />}
        <RunReasonBanner run={run} start={view?.links[0]} />
      </div>
      <div class="fill">{view && <Findings view={view} tab={tab} />}</div>
      <div class="row run-foot">
        {children}
        <span class="grow" />
        <Button icon="external" onClick={() => leaveFor(reportRoute(run))}>
          {t('popup_fullReport')}
        </Button>
      </div>
    </section>
  );
}
