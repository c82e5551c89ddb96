import type { JSX } from 'preact';
import { t } from '../../lib/platform/i18n';
import { type Problem, problemsAmong } from '../../lib/watch/problems';
import type { Watched } from '../../lib/watch/watched';
import { formatTime } from '../ui/format';
import { useLive } from '../ui/useLive';
import { useRunContents } from '../ui/useRunContents';
import { VerdictBadge } from '../ui/VerdictBadge';
import { type Column, VirtualList } from '../ui/VirtualList';
import { linkColumns, openLink } from './link-columns';
import { Timeline } from './Timeline';

const ROWS_IN_SIGHT = 12;

export function FailingLinks({ watched, runId }: { watched: Watched; runId: number }): JSX.Element | null {
  const snapshot = useRunContents(runId);
  const problems = useLive(async () => snapshot && problemsAmong(snapshot.links, watched.id), [snapshot]);
  if (!problems) return null;
  if (problems.length === 0) return <VerdictBadge verdict="ok">{t('sites_nothingFailing')}</VerdictBadge>;

  const columns: Column<Problem>[] = [
    ...linkColumns(snapshot?.run.origin).map(({ cell, ...rest }) => ({
      ...rest,
      cell: ({ link }: Problem) => cell(link),
    })),
    { label: t('sites_failingSince'), width: '180px', cell: ({ since }) => formatTime(since) },
    { label: t('sites_history'), width: '160px', cell: ({ history }) => <Timeline checks={history.checks} /> },
  ];
  return (
    <div class="fill ruled failing" style={{ '--rows': Math.min(problems.length, ROWS_IN_SIGHT) }}>
      <VirtualList
        label={t('sites_failing')}
        items={problems}
        keyOf={({ link }) => link.id}
        columns={columns}
        onOpen={({ link }) => openLink(runId, link)}
      />
    </div>
  );
}
