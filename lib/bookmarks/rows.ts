import { domainOf } from '../views/domains';
import type { Item } from './piles';

export const GROUPINGS = ['none', 'folder', 'domain'] as const;
export type Grouping = (typeof GROUPINGS)[number] | 'set';

/** Stands above its items, and selects them all. */
export interface Heading {
  key: string;
  label: string;
  items: Item[];
}

export type Row = Item | Heading;

export const isHeading = (row: Row): row is Heading => 'items' in row;

export const keyOf = (row: Row): string => (isHeading(row) ? row.key : `${row.node.id} ${row.question}`);

const GROUP_OF = {
  folder: (item: Item) => item.folder,
  domain: (item: Item) => domainOf(item.address),
  set: (item: Item) => item.keeper?.node.id ?? '',
};

/** Folders and sets stay in the order of the tree; the largest domains come first. */
export function rowsOf(items: Item[], grouping: Grouping): Row[] {
  if (grouping === 'none') return items;
  const groups = [...Map.groupBy(items, GROUP_OF[grouping])];
  if (grouping === 'domain') groups.sort(([, a], [, b]) => b.length - a.length);
  return groups.flatMap(([name, members]) => {
    const label = grouping === 'set' ? (members[0]?.keeper?.node.title ?? '') : name;
    return [{ key: `group ${name}`, label, items: members }, ...members];
  });
}

/** The selected items, and each heading all of whose items are among them. */
export function withHeadings(rows: Row[], itemKeys: ReadonlySet<string>): Set<string> {
  const full = rows.filter((row) => isHeading(row) && row.items.every((item) => itemKeys.has(keyOf(item))));
  return new Set([...itemKeys, ...full.map(keyOf)]);
}

/** A heading that was ticked by itself stands for its items; one that a range merely crossed does not. */
export function selectedItems(rows: Row[], before: ReadonlySet<string>, after: ReadonlySet<string>): Set<string> {
  const [changed, ...others] = rows.filter((row) => before.has(keyOf(row)) !== after.has(keyOf(row)));
  const keys = new Set(rows.flatMap((row) => (!isHeading(row) && after.has(keyOf(row)) ? keyOf(row) : [])));
  if (!changed || !isHeading(changed) || others.length > 0) return keys;
  for (const item of changed.items) keys[after.has(changed.key) ? 'add' : 'delete'](keyOf(item));
  return keys;
}
