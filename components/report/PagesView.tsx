import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from '../../lib/platform/i18n';
import { textMatcher } from '../../lib/views/filter';
import { type PageRow, pageRows, severity } from '../../lib/views/page-rows';
import type { RunView } from '../../lib/views/run-view';
import { type SortKeys, sortBy } from '../../lib/views/sort';
import { Address } from '../ui/Address';
import { EmptyState } from '../ui/EmptyState';
import { plural } from '../ui/format';
import { setQuery, useRoute } from '../ui/router';
import { type Column, VirtualList } from '../ui/VirtualList';
import { pageByKey, pageKey } from './addresses';
import { FaultCounts } from './labels';
import { PageLinks } from './PageLinks';
import { SearchBox } from './SearchBox';
import { useSorting } from './useSorting';

const KEYS: SortKeys<PageRow> = {
  problems: severity,
  address: ({ page }) => page.url,
  title: ({ page }) => page.title.toLowerCase(),
  links: ({ links }) => links,
};

const columnsOf = ({ run }: RunView): Column<PageRow>[] => [
  { label: t('report_column_problems'), sort: 'problems', width: '88px', cell: (row) => <FaultCounts faults={row} /> },
  {
    label: t('report_column_page'),
    sort: 'address',
    width: '1fr',
    cell: ({ page }) => (page.url ? <Address url={page.url} origin={run.origin} /> : t('report_element_list')),
  },
  {
    label: t('report_column_title'),
    sort: 'title',
    width: '1fr',
    cell: ({ page }) => <span class="muted">{page.title}</span>,
  },
  {
    label: t('report_column_links'),
    sort: 'links',
    width: '60px',
    end: true,
    cell: ({ links }) => links.toLocaleString(),
  },
];

/** The pages, and beside them the links of the chosen one. */
export function PagesView({ view }: { view: RunView }): JSX.Element {
  const { query } = useRoute();
  const search = query.get('find') ?? '';
  const sorting = useSorting('-problems', 'order');
  const { by, descending } = sorting;
  const rows = useMemo(() => pageRows(view), [view]);
  const sorted = useMemo(() => sortBy(rows, KEYS, by, descending), [rows, by, descending]);
  const shown = useMemo(() => {
    const matches = textMatcher(search);
    return sorted.filter(({ page }) => matches(page.url, page.title));
  }, [sorted, search]);
  if (rows.length === 0) return <EmptyState icon="page" title={t('report_empty_pages')} />;

  const page = pageByKey(view, query.get('page'));
  const open = (row: PageRow): void =>
    setQuery({ page: pageKey(row.page.url), link: undefined }, { replace: page !== undefined });
  return (
    <div class="split">
      <div class={page ? 'fill page-list' : 'fill'}>
        <div class="toolbar">
          <SearchBox label={t('report_searchPages')} parameter="find" />
          {!page && <span class="muted number">{plural('ui_pages', shown.length)}</span>}
        </div>
        {shown.length === 0 ? (
          <EmptyState icon="search" title={t('report_noMatch')} />
        ) : (
          <VirtualList
            label={t('report_view_pages')}
            items={shown}
            keyOf={(row) => row.page.url}
            columns={columnsOf(view).slice(0, page && 2)}
            listing={[search, by, descending].join()}
            sorting={sorting}
            current={page?.url}
            onOpen={open}
          />
        )}
      </div>
      {page && <PageLinks key={page.url} view={view} page={page} />}
    </div>
  );
}
