import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Link } from '../../lib/model/link';
import { t } from '../../lib/platform/i18n';
import { CHANGES, compareRuns } from '../../lib/watch/compare';
import { titleOf } from '../../lib/watch/labels';
import { watchedOf } from '../../lib/watch/subject';
import { EmptyState } from '../ui/EmptyState';
import { formatTime } from '../ui/format';
import { href, hrefWith, useRoute } from '../ui/router';
import { Tabs } from '../ui/Tabs';
import { useLive } from '../ui/useLive';
import { useRunContents } from '../ui/useRunContents';
import { VirtualList } from '../ui/VirtualList';
import { linkColumns, openLink } from './link-columns';

export function Comparison({ earlierId, laterId }: { earlierId: number; laterId: number }): JSX.Element | null {
  const earlier = useRunContents(earlierId);
  const later = useRunContents(laterId);
  const watched = useLive(() => watchedOf(later?.run), [later?.run.id]);
  const asked = useRoute().query.get('show');
  const changes = useMemo(
    () => earlier && later && compareRuns(earlier.links, later.links, later.run.state === 'done'),
    [earlier, later],
  );
  if (earlier === null || later === null) return <EmptyState icon="search" title={t('sites_runMissing')} />;
  if (!earlier || !later || !changes) return null;

  const shown = CHANGES.find((change) => (asked ? change === asked : changes[change].length > 0)) ?? 'new';
  const tabs = CHANGES.map((change) => ({
    label: t(`sites_change_${change}`),
    count: changes[change].length,
    current: change === shown,
    href: hrefWith({ show: change }),
  }));
  const open = (link: Link): void => openLink(later.links[link.id] === link ? laterId : earlierId, link);
  return (
    <div class="fill comparison">
      <div class="stack tight">
        <h1 class="truncate">
          {watched ? <a href={href(`/sites/${watched.id}`)}>{titleOf(watched)}</a> : later.run.title}
        </h1>
        <p class="muted">{t('sites_between', formatTime(earlier.run.startedAt), formatTime(later.run.startedAt))}</p>
      </div>
      <Tabs label={t('sites_changes')} tabs={tabs} />
      {changes[shown].length === 0 ? (
        <EmptyState icon="list" title={t('sites_noSuchChange')} />
      ) : (
        <VirtualList
          label={t(`sites_change_${shown}`)}
          items={changes[shown]}
          keyOf={({ url }) => url}
          columns={linkColumns(later.run.origin)}
          onOpen={open}
        />
      )}
    </div>
  );
}
