import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Link } from '../../lib/model/link';
import { t } from '../../lib/platform/i18n';
import { FILTER_FIELDS, type Filter, filterLinks } from '../../lib/views/filter';
import type { RunView } from '../../lib/views/run-view';
import { linkKeys, sortBy } from '../../lib/views/sort';
import { tallyOf } from '../../lib/views/tally';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { Checkbox } from '../ui/Field';
import { setQuery, useRoute } from '../ui/router';
import { VirtualList } from '../ui/VirtualList';
import { useOpenLink } from './addresses';
import { BulkActions } from './BulkActions';
import { type ColumnName, linkColumns } from './columns';
import { clearFilter, FilterBar, VerdictChips } from './FilterBar';
import { useSorting } from './useSorting';

interface Props {
  view: RunView;
  label: string;
  /** Memoised. */
  links: readonly Link[];
  columns: ColumnName[];
  order?: string;
  /** Shown when there are no links, whatever the filter. */
  empty: JSX.Element;
}

/** Columns that give way to a link's details, which show the same. */
const MINOR: ColumnName[] = ['text', 'why', 'found'];

/** Links with their filter, order and actions, all kept in the address. */
export function LinkList({ view, label, links, columns, order = 'verdict', empty }: Props): JSX.Element {
  const { query } = useRoute();
  const open = useOpenLink();
  const sorting = useSorting(order);
  const [keys, onChange] = useState<ReadonlySet<number>>(new Set());
  const values = FILTER_FIELDS.map((field) => query.get(field) ?? undefined);
  const filter: Filter = useMemo(
    () => Object.fromEntries(FILTER_FIELDS.map((field, at) => [field, values[at]])),
    values,
  );
  const tally = useMemo(() => tallyOf(view, links), [view, links]);
  const { by, descending } = sorting;
  const sorted = useMemo(() => sortBy(links, linkKeys(view), by, descending), [view, links, by, descending]);
  const shown = useMemo(() => filterLinks(view, sorted, filter), [view, sorted, filter]);
  if (links.length === 0) return empty;

  const canSwap = !columns.includes('final');
  const final = canSwap && query.has('final');
  const names = columns
    .filter((name) => open.current === undefined || !MINOR.includes(name))
    .map((name) => (final && name === 'address' ? 'final' : name));
  return (
    <>
      <div class="toolbar filters">
        <FilterBar filter={filter} tally={tally} />
        <span class="grow" />
        {canSwap && tally.statuses.has('3xx') && (
          <Checkbox
            label={t('report_showFinal')}
            checked={final}
            onChange={(on) => setQuery({ final: on ? 1 : undefined })}
          />
        )}
      </div>
      <div class="toolbar">
        <VerdictChips filter={filter} tally={tally} />
        <BulkActions view={view} shown={shown} selected={keys} />
      </div>
      {shown.length === 0 ? (
        <EmptyState
          icon="search"
          title={t('report_noMatch')}
          actions={<Button onClick={clearFilter}>{t('report_clear')}</Button>}
        />
      ) : (
        <VirtualList
          listing={[...values, by, descending].join('\n')}
          label={label}
          items={shown}
          keyOf={({ id }) => id}
          columns={linkColumns(view, names)}
          sorting={sorting}
          selection={{ keys, onChange }}
          {...open}
        />
      )}
    </>
  );
}
