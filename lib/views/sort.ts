import type { Link } from '../model/link';
import { REASONS, type Reason } from '../model/verdict';
import type { RunView } from './run-view';

export type SortKeys<Item> = Record<string, (item: Item) => number | string>;

/** Stable in both directions, and each key is worked out once. An unknown name leaves the order as it is. */
export function sortBy<Item>(items: readonly Item[], keys: SortKeys<Item>, by: string, descending = false): Item[] {
  const keyOf = Object.hasOwn(keys, by) ? keys[by] : undefined;
  if (!keyOf) return [...items];
  const sign = descending ? -1 : 1;
  return items
    .map((item) => ({ item, key: keyOf(item) }))
    .sort((a, b) => (a.key < b.key ? -sign : a.key > b.key ? sign : 0))
    .map(({ item }) => item);
}

export const hopCount = ({ chain, stop }: Link): number => Math.max(0, chain.length - (stop === undefined ? 1 : 0));

/** Below 1, and greatest for links about which there is nothing to say. */
const reasonShare = (reason: Reason): number =>
  (reason === 'reachable' ? REASONS.length : REASONS.indexOf(reason)) / (REASONS.length + 1);

export const linkKeys = (view: RunView): SortKeys<Link> => ({
  /** Problems first, and among them those that stand on the most pages. The rest are grouped by reason. */
  verdict: ({ id, reason }) =>
    view.rank(id) + (view.isProblem(id) ? 1 / (2 + view.pageCount(id)) : reasonShare(reason)),
  found: ({ id }) => id,
  status: ({ status }) => status,
  address: ({ url }) => url,
  final: ({ url, finalUrl }) => finalUrl ?? url,
  text: ({ text }) => text.toLowerCase(),
  pages: ({ id }) => view.pageCount(id),
  time: ({ ms }) => ms,
  hops: hopCount,
});
