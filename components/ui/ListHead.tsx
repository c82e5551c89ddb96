// biome-ignore-all lint/a11y/useSemanticElements: a virtual grid cannot be a table
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid holds the focus
import type { ComponentChildren, JSX } from 'preact';
import { t } from '../../lib/platform/i18n';
import { classes } from './classes';
import { Icon } from './Icon';

export interface Column<Item> {
  label: string;
  /** A grid track, such as `80px` or `2fr`. */
  width: string;
  cell: (item: Item) => ComponentChildren;
  /** Right-aligned, for numbers. */
  end?: boolean;
  /** Makes the heading a button that sorts by this name. */
  sort?: string;
}

export interface Sorting {
  by: string;
  descending: boolean;
  onSort: (by: string) => void;
}

export const HEAD_HEIGHT = 30;

interface Props<Item> {
  columns: Column<Item>[];
  sorting?: Sorting;
  all?: { checked: boolean; indeterminate: boolean; onChange: () => void };
}

export const ListHead = <Item,>({ columns, sorting, all }: Props<Item>): JSX.Element => (
  <div class="list-head" role="row" aria-rowindex={1} style={{ height: `${HEAD_HEIGHT}px` }}>
    {all && (
      <div role="columnheader">
        <span class="visually-hidden">{t('ui_selected')}</span>
        <input type="checkbox" aria-label={t('ui_selectAll')} {...all} />
      </div>
    )}
    {columns.map(({ label, end, sort }) => {
      const sorted = sort !== undefined && sort === sorting?.by;
      const direction = sorting?.descending ? 'descending' : 'ascending';
      return (
        <div
          key={label}
          class={classes('list-cell', end && 'end')}
          role="columnheader"
          aria-sort={sorted ? direction : undefined}
        >
          {sort && sorting ? (
            <button type="button" onClick={() => sorting.onSort(sort)}>
              {label}
              {sorted && <Icon name={sorting.descending ? 'arrowDown' : 'arrowUp'} size={12} />}
            </button>
          ) : (
            label
          )}
        </div>
      );
    })}
  </div>
);
