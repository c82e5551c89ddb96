import { fragmentOf, withoutFragment } from '../links/address';
import type { Link } from '../model/link';
import { verdictOf } from '../model/verdict';
import { hasPassword } from './address';
import type { Entry } from './entries';

export interface Copy extends Entry {
  link?: Link;
}

const TRACKING =
  /^(utm_\w+|fbclid|gclid|dclid|gbraid|wbraid|msclkid|yclid|twclid|igshid|mc_[ce]id|_hs(enc|mi)|_g[al])=/i;

function withoutTracking(url: string): string {
  const [, base, query, fragment] = /^([^?#]*)\?([^#]*)(.*)$/s.exec(url) ?? [];
  if (query === undefined) return url;
  const rest = query.split('&').filter((parameter) => parameter && !TRACKING.test(parameter));
  return `${base}${rest.length > 0 ? '?' : ''}${rest.join('&')}${fragment}`;
}

const nearForm = (url: string): string => withoutTracking(url).replace(/^https?:/, '');

const works = (link?: Link): link is Link => link !== undefined && verdictOf(link.reason) === 'ok';

/** Copies that share a key are duplicates. A copy in the account is never one of a copy on this device alone. */
function keysOf({ address, link, syncing }: Copy): string[] {
  const keys = [`${syncing} saved ${nearForm(address)}`];
  if (!works(link)) return keys;
  const final = nearForm(link.finalUrl ?? withoutFragment(address));
  return [...keys, `${syncing} final ${final}#${fragmentOf(address) ?? ''}`];
}

/** Sets of two or more bookmarks for one page. */
export function duplicateSets<T extends Copy>(entries: T[]): T[][] {
  const copies = entries.filter(({ touchable, address }) => touchable && address && !hasPassword(address));
  const parents = new Map<string, string>();
  const rootOf = (key: string): string => {
    let root = key;
    for (let parent = parents.get(root); parent !== undefined; parent = parents.get(root)) root = parent;
    if (root !== key) parents.set(key, root);
    return root;
  };
  const keys = copies.map(keysOf);
  for (const [saved = '', final = saved] of keys) {
    if (rootOf(saved) !== rootOf(final)) parents.set(rootOf(saved), rootOf(final));
  }
  const sets = new Map<string, T[]>();
  for (const [index, copy] of copies.entries()) {
    const root = rootOf(keys[index]?.[0] ?? '');
    if (!sets.get(root)?.push(copy)) sets.set(root, [copy]);
  }
  return [...sets.values()].filter((set) => set.length > 1);
}

export const KEEP_RULES = ['top', 'oldest', 'newest'] as const;
export type KeepRule = (typeof KEEP_RULES)[number];

/** Each counts for more than all that follow it. */
const flawsOf = ({ address, link }: Copy): number =>
  (works(link) ? 0 : 8) +
  (link?.finalUrl ? 4 : 0) +
  (address.startsWith('https:') ? 0 : 2) +
  (withoutTracking(address) === address ? 0 : 1);

/** The copy with the best address; among equals, the one that the rule names. */
export function bestCopy<T extends Copy>(set: T[], rule: KeepRule): T {
  const rank = ({ depth, node: { dateAdded = 0 } }: Copy): number =>
    ({ top: depth, oldest: dateAdded, newest: -dateAdded })[rule];
  return set.reduce((best, copy) => ((flawsOf(copy) - flawsOf(best) || rank(copy) - rank(best)) < 0 ? copy : best));
}
