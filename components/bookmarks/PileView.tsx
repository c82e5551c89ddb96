import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { KEEP_RULES, type KeepRule } from '../../lib/bookmarks/duplicates';
import type { Item } from '../../lib/bookmarks/piles';
import { GROUPINGS, isHeading, keyOf, type Row, rowsOf, selectedItems, withHeadings } from '../../lib/bookmarks/rows';
import { browserTree } from '../../lib/platform/bookmarks';
import { t } from '../../lib/platform/i18n';
import { textMatcher } from '../../lib/views/filter';
import { IconButton } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { setQuery, useRoute } from '../ui/router';
import { VirtualList } from '../ui/VirtualList';
import { ActionButtons, MainAction } from './ActionButtons';
import type { Setting } from './actions';
import { BookmarkDetails } from './BookmarkDetails';
import { columnsOf, ROW_HEIGHT } from './columns';

interface ChoiceProps<Value> {
  /** Its name in the address. */
  name: 'group' | 'keep';
  value: Value;
  values: readonly Value[];
}

const Choice = ({ name, value, values }: ChoiceProps<KeepRule | (typeof GROUPINGS)[number]>): JSX.Element => (
  <select
    aria-label={t(`bookmarks_choose_${name}`)}
    value={value}
    onChange={(event) => setQuery({ [name]: event.currentTarget.value }, { replace: true })}
  >
    {values.map((each) => (
      <option key={each} value={each}>
        {t(`bookmarks_option_${each}`)}
      </option>
    ))}
  </select>
);

/** A set of duplicates is found as a whole, so that the copy that stays is always in sight. */
function searched(items: Item[], search: string): Item[] {
  const matches = textMatcher(search);
  const found = items.filter(({ node, address, folder }) => matches(node.title, address, folder));
  const keepers = new Set(found.flatMap(({ keeper }) => keeper?.node ?? []));
  return items.every(({ keeper }) => keeper) ? items.filter(({ keeper }) => keeper && keepers.has(keeper.node)) : found;
}

interface Props {
  setting: Setting;
  items: Item[];
  keepRule: KeepRule;
  onKeep: (item: Item) => void;
  /** Stands in for the pile's own main action. */
  action?: ComponentChildren;
}

export function PileView({ setting, items, keepRule, onKeep, action }: Props): JSX.Element {
  const { pile, run } = setting;
  const { query } = useRoute();
  const search = query.get('q') ?? '';
  const grouping = GROUPINGS.find((name) => name === query.get('group')) ?? 'none';
  const [selected, setSelected] = useState<ReadonlySet<string>>(new Set());
  const [openKey, setOpenKey] = useState<string>();

  const shown = useMemo(() => searched(items, search), [items, search]);
  const rows = useMemo(() => rowsOf(shown, pile === 'duplicates' ? 'set' : grouping), [shown, grouping]);
  const keys = useMemo(() => withHeadings(rows, selected), [rows, selected]);
  const chosen = useMemo(() => shown.filter((item) => selected.has(keyOf(item))), [shown, selected]);
  // What was removed and comes back by an undo is no longer selected.
  useEffect(() => void (chosen.length === 0 && selected.size > 0 && setSelected(new Set())), [chosen]);
  const opened = useMemo(() => openKey && shown.find((item) => keyOf(item) === openKey), [shown, openKey]);
  const open = (row: Row): void => void (isHeading(row) || setOpenKey(keyOf(row)));
  const emptyTitle = search ? 'bookmarks_noMatch' : run.counts.pending > 0 ? 'bookmarks_noneYet' : 'bookmarks_none';

  return (
    <>
      <section class="fill" aria-labelledby="pile-title">
        <div class="pile-head">
          <div class="grow">
            <h2 id="pile-title">{t(`bookmarks_pile_${pile}`)}</h2>
            <p class="muted">
              {t(`bookmarks_about_${pile}`)} {pile === 'moved' && browserTree.hidesTags && t('bookmarks_keepsOriginal')}
            </p>
          </div>
          {chosen.length === 0 ? (
            action || <MainAction items={shown} setting={setting} />
          ) : (
            <div class="selection-bar row wrap">
              <IconButton small icon="close" label={t('bookmarks_selectNone')} onClick={() => setSelected(new Set())} />
              <strong class="number" role="status">
                {t('bookmarks_selected', chosen.length)}
              </strong>
              <ActionButtons items={chosen} setting={setting} />
            </div>
          )}
        </div>
        <div class="toolbar">
          <input
            type="search"
            aria-label={t('bookmarks_search')}
            placeholder={t('bookmarks_search')}
            value={search}
            onInput={(event) => setQuery({ q: event.currentTarget.value }, { replace: true })}
          />
          {pile === 'duplicates' ? (
            <Choice name="keep" value={keepRule} values={KEEP_RULES} />
          ) : (
            <Choice name="group" value={grouping} values={GROUPINGS} />
          )}
        </div>
        {rows.length === 0 ? (
          <EmptyState icon={search ? 'search' : 'check'} title={t(emptyTitle)} />
        ) : (
          <VirtualList
            label={t(`bookmarks_pile_${pile}`)}
            items={rows}
            keyOf={keyOf}
            rowHeight={ROW_HEIGHT}
            columns={columnsOf(pile, Boolean(opened), onKeep)}
            selection={{ keys, onChange: (after) => setSelected(selectedItems(rows, keys, after)) }}
            onOpen={open}
            current={opened ? openKey : undefined}
          />
        )}
      </section>
      {opened && (
        <BookmarkDetails item={opened} setting={setting} onKeep={onKeep} onClose={() => setOpenKey(undefined)} />
      )}
    </>
  );
}
