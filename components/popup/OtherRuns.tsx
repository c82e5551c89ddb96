import type { JSX } from 'preact';
import type { Run } from '../../lib/model/run';
import { t } from '../../lib/platform/i18n';
import { KIND_ICONS, RunState } from '../run/RunState';
import { Button } from '../ui/Button';
import { CountsBar } from '../ui/Counts';
import { leaveFor, reportRoute } from './commands';

const MOST_SHOWN = 2;

/** What goes on elsewhere. Each leads to its report. */
export function OtherRuns({ runs }: { runs: Run[] }): JSX.Element | null {
  if (runs.length === 0) return null;
  return (
    <section class="other-runs" aria-label={t('popup_otherRuns')}>
      {runs.slice(0, MOST_SHOWN).map((run) => (
        <Button key={run.id} variant="quiet" icon={KIND_ICONS[run.kind]} onClick={() => leaveFor(reportRoute(run))}>
          <span class="grow truncate">{run.title}</span>
          <CountsBar counts={run.counts} />
          <RunState run={run} />
        </Button>
      ))}
    </section>
  );
}
