// biome-ignore-all lint/a11y/useSemanticElements: a virtual grid cannot be a table
// biome-ignore-all lint/a11y/useFocusableInteractive: the grid holds the focus and names its active row
// biome-ignore-all lint/a11y/useKeyWithClickEvents: the grid takes the keys for its rows
import type { AriaAttributes, JSX } from 'preact';
import { useId, useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { classes } from './classes';
import { Icon } from './Icon';
import { type Column, HEAD_HEIGHT, ListHead, type Sorting } from './ListHead';
import { useVirtualRows } from './useVirtualRows';

export type { Column };

interface Props<Item, Key> {
  label: string;
  items: readonly Item[];
  keyOf: (item: Item) => Key;
  columns: Column<Item>[];
  rowHeight?: number;
  headless?: boolean;
  sorting?: Sorting;
  /** Gives rows a box: click, Space, Shift for a range, Ctrl+A for all. */
  selection?: { keys: ReadonlySet<Key>; onChange: (keys: Set<Key>) => void };
  /** A click or Enter. Without it, a click selects. */
  onOpen?: (item: Item) => void;
  /** The row that is open. While there is one, the arrow keys open the row that they reach. */
  current?: Key;
  /** Names the filter and order. When it changes, the list returns to its top. */
  listing?: string;
  /** Makes it a tree, in which Left and Right fold. */
  tree?: { attributes: (item: Item) => AriaAttributes; onFold: (item: Item, open: boolean) => void };
}

/** A grid of any length that draws only the rows in sight. It fills a flex column, such as `.fill`. */
export function VirtualList<Item, Key extends string | number>(props: Props<Item, Key>): JSX.Element {
  const { items, keyOf, columns, rowHeight = 32, headless, selection, onOpen, current, tree } = props;
  const id = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const headHeight = headless ? 0 : HEAD_HEIGHT;
  const rows = useVirtualRows(scroller, items.length, rowHeight, headHeight);

  // The cursor follows its item when rows arrive above it, and keeps its place when the item leaves.
  const indexOf = (key?: Key): number => (key === undefined ? -1 : items.findIndex((item) => keyOf(item) === key));
  const [mark, setMark] = useState<{ key?: Key; index: number }>({ index: 0 });
  const found = useMemo(() => indexOf(mark.key), [items, mark]);
  const cursor = found < 0 ? Math.min(mark.index, items.length - 1) : found;
  const anchor = useRef<Key | undefined>(undefined);

  function moveTo(index: number): Item | undefined {
    const item = items[index];
    if (item === undefined) return undefined;
    setMark({ key: keyOf(item), index });
    rows.scrollToIndex(index);
    return item;
  }
  useLayoutEffect(() => {
    setMark({ index: 0 });
    scroller.current?.scrollTo(0, 0);
  }, [props.listing]);
  useLayoutEffect(() => void moveTo(indexOf(current)), [current]);

  function select(chosen: readonly Item[], on: boolean): void {
    const keys = new Set(selection?.keys);
    for (const item of chosen) keys[on ? 'add' : 'delete'](keyOf(item));
    selection?.onChange(keys);
  }
  function toggle(item: Item): void {
    anchor.current = keyOf(item);
    select([item], !selection?.keys.has(keyOf(item)));
  }
  const selectRange = (from: number, to: number): void =>
    select(items.slice(Math.min(from, to), Math.max(from, to) + 1), true);

  function onClick(event: MouseEvent, item: Item, index: number): void {
    const target = event.target as Element;
    if (target.closest('a, button')) return;
    moveTo(index);
    const from = indexOf(anchor.current);
    if (selection && event.shiftKey) selectRange(from < 0 ? cursor : from, index);
    else if (selection && (event.ctrlKey || event.metaKey || !onOpen || target.closest('.list-check'))) toggle(item);
    else onOpen?.(item);
  }

  function step(to: number, extend: boolean): void {
    const index = Math.max(0, Math.min(items.length - 1, to));
    const item = moveTo(index);
    if (extend) selectRange(cursor, index);
    else if (item !== undefined && current !== undefined) onOpen?.(item);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const item = items[cursor];
    if (event.target !== event.currentTarget || event.altKey || item === undefined) return;
    const page = Math.floor(((scroller.current?.clientHeight ?? 0) - headHeight) / rowHeight);
    const distance = { ArrowDown: 1, ArrowUp: -1, PageDown: page, PageUp: -page, Home: -cursor, End: items.length }[
      event.key
    ];
    if (distance !== undefined) step(cursor + distance, event.shiftKey);
    else if (event.key === 'Enter') onOpen?.(item);
    else if (event.key === ' ' && selection) toggle(item);
    else if (event.key === 'a' && (event.ctrlKey || event.metaKey) && selection) select(items, true);
    else if (tree && (event.key === 'ArrowLeft' || event.key === 'ArrowRight'))
      tree.onFold(item, event.key === 'ArrowRight');
    else return;
    event.preventDefault();
  }

  const keys = selection?.keys;
  const selected = useMemo(
    () => (keys?.size ? items.filter((item) => keys.has(keyOf(item))).length : 0),
    [items, keys],
  );
  const checked = selected > 0 && selected === items.length;
  const all = selection && {
    checked,
    indeterminate: selected > 0 && !checked,
    onChange: () => select(items, !checked),
  };
  const visible = rows.getVirtualItems();
  const firstRow = headless ? 1 : 2;
  const tracks = columns.map(({ width }) => (width.endsWith('fr') ? `minmax(0, ${width})` : width));
  return (
    <div
      ref={scroller}
      class="list"
      tabIndex={0}
      onKeyDown={onKeyDown}
      role="grid"
      {...(tree && { role: 'treegrid' })}
      aria-label={props.label}
      aria-rowcount={items.length + firstRow - 1}
      aria-multiselectable={selection && true}
      aria-activedescendant={visible.some(({ index }) => index === cursor) ? `${id}-${cursor}` : undefined}
      style={{ '--columns': `${selection ? '14px ' : ''}${tracks.join(' ')}` }}
    >
      {!headless && <ListHead columns={columns} sorting={props.sorting} all={all} />}
      <div class="list-body" role="rowgroup" style={{ height: `${items.length * rowHeight}px` }}>
        {visible.map(({ index }) => {
          const item = items[index];
          if (item === undefined) return null;
          const key = keyOf(item);
          return (
            <div
              key={key}
              id={`${id}-${index}`}
              class={classes('list-row', index === cursor && 'cursor')}
              role="row"
              aria-rowindex={index + firstRow}
              aria-selected={keys?.has(key)}
              aria-current={key === current || undefined}
              {...tree?.attributes(item)}
              style={{ top: `${index * rowHeight}px`, height: `${rowHeight}px` }}
              onClick={(event) => onClick(event, item, index)}
            >
              {selection && (
                <div class="list-check" role="gridcell">
                  <span class="list-box">
                    <Icon name="check" size={12} />
                  </span>
                </div>
              )}
              {columns.map(({ label, end, cell }) => (
                <div key={label} class={classes('list-cell', end && 'end')} role="gridcell">
                  {cell(item)}
                </div>
              ))}
            </div>
          );
        })}
      </div>
    </div>
  );
}
