import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from '../../lib/platform/i18n';
import { type DomainRow, domainRows } from '../../lib/views/domains';
import { textMatcher } from '../../lib/views/filter';
import { severity } from '../../lib/views/page-rows';
import type { RunView } from '../../lib/views/run-view';
import { type SortKeys, sortBy } from '../../lib/views/sort';
import { CountsLine } from '../ui/Counts';
import { EmptyState } from '../ui/EmptyState';
import { plural } from '../ui/format';
import { navigate, useRoute } from '../ui/router';
import { type Column, VirtualList } from '../ui/VirtualList';
import { viewHref } from './addresses';
import { SearchBox } from './SearchBox';
import { useSorting } from './useSorting';

const KEYS: SortKeys<DomainRow> = {
  domain: ({ domain }) => domain,
  links: ({ links }) => links.length,
  problems: ({ counts }) => severity(counts),
};

const columns = (): Column<DomainRow>[] => [
  { label: t('report_column_domain'), sort: 'domain', width: 'minmax(120px, 320px)', cell: ({ domain }) => domain },
  {
    label: t('report_column_links'),
    sort: 'links',
    width: '60px',
    end: true,
    cell: ({ links }) => links.length.toLocaleString(),
  },
  {
    label: t('report_column_verdicts'),
    sort: 'problems',
    width: '1fr',
    cell: ({ counts }) => <CountsLine counts={counts} />,
  },
];

export function DomainsView({ view }: { view: RunView }): JSX.Element {
  const search = useRoute().query.get('q') ?? '';
  const sorting = useSorting('-problems');
  const { by, descending } = sorting;
  const rows = useMemo(() => domainRows(view), [view]);
  const shown = useMemo(() => {
    const matches = textMatcher(search);
    return sortBy(
      rows.filter(({ domain }) => matches(domain)),
      KEYS,
      by,
      descending,
    );
  }, [rows, search, by, descending]);
  if (rows.length === 0) return <EmptyState icon="globe" title={t('report_empty_domains')} />;
  return (
    <>
      <div class="toolbar">
        <SearchBox label={t('report_searchDomains')} />
        <span class="muted number">{plural('report_domains', shown.length)}</span>
      </div>
      {shown.length === 0 ? (
        <EmptyState icon="search" title={t('report_noMatch')} />
      ) : (
        <VirtualList
          label={t('report_view_domains')}
          items={shown}
          keyOf={({ domain }) => domain}
          columns={columns()}
          sorting={sorting}
          listing={[search, by, descending].join()}
          onOpen={({ domain }) => navigate(viewHref(view, 'links', { domain, scope: 'external' }))}
        />
      )}
    </>
  );
}
