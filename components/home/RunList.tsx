import type { JSX } from 'preact';
import { allRuns } from '../../lib/db/runs';
import type { Run } from '../../lib/model/run';
import { t } from '../../lib/platform/i18n';
import { reportRoute } from '../popup/commands';
import { deleteRun } from '../run/RunControls';
import { KIND_ICONS, kindLabel, RunState } from '../run/RunState';
import { useCounts } from '../run/useCounts';
import { Address } from '../ui/Address';
import { IconButton } from '../ui/Button';
import { CountsBar, CountsLine, totalOf } from '../ui/Counts';
import { EmptyState } from '../ui/EmptyState';
import { formatAgo, formatTime, plural } from '../ui/format';
import { Icon } from '../ui/Icon';
import { href } from '../ui/router';
import { attempt } from '../ui/toast';
import { useLive } from '../ui/useLive';

/** A loaded report on bookmarks is of another browser's, and can only be read. */
const runHref = (run: Run): string => href(run.imported ? `/run/${run.id}` : reportRoute(run));

function RunRow({ run }: { run: Run }): JSX.Element {
  const counts = useCounts(run);
  const facts = [
    kindLabel(run.kind),
    formatAgo(run.startedAt),
    plural('ui_links', totalOf(run.counts)),
    run.imported && t('report_imported'),
  ];
  return (
    <li class="run-row">
      <a href={runHref(run)}>
        <span class="muted">
          <Icon name={KIND_ICONS[run.kind]} />
        </span>
        <span class="grow">
          <span class="row">
            <Address url={run.title} />
            {run.state !== 'done' && <RunState run={run} />}
          </span>
          <span class="muted small" title={formatTime(run.startedAt)}>
            {facts.filter(Boolean).join(' · ')}
          </span>
        </span>
        <CountsLine
          counts={counts}
          verdicts={counts.broken + counts.suspect > 0 ? ['broken', 'suspect'] : ['unknown', 'ok']}
        />
        <CountsBar counts={counts} />
      </a>
      <IconButton icon="trash" label={t('home_delete', run.title)} onClick={() => attempt(() => deleteRun(run))} />
    </li>
  );
}

export function RunList(): JSX.Element | null {
  const runs = useLive(allRuns, []);
  if (!runs) return null;
  if (runs.length === 0)
    return (
      <EmptyState icon="list" title={t('home_noRuns')}>
        {t('home_noRunsHint')}
      </EmptyState>
    );
  return (
    <ul class="plain-list run-list">
      {runs.map((run) => (
        <RunRow key={run.id} run={run} />
      ))}
    </ul>
  );
}
