import { signal } from '@preact/signals';

/** `#/run/3/links?link=7` is the path `['run', '3', 'links']` and a query. */
export interface Route {
  path: string[];
  query: URLSearchParams;
}

/** A value that is undefined or empty is left out. */
export type Query = Record<string, string | number | undefined>;

function currentRoute(): Route {
  const [path = '', ...query] = location.hash.slice(1).split('?');
  return { path: path.split('/').filter(Boolean), query: new URLSearchParams(query.join('?')) };
}

const route = signal(currentRoute());

function follow(): void {
  route.value = currentRoute();
}
addEventListener('hashchange', follow);

export const useRoute = (): Route => route.value;

/** `href('/run/3/links', { link: 7 })` */
export function href(path: string, query: Query = {}): string {
  const entries = Object.entries(query).filter(([, value]) => value !== undefined && value !== '');
  const search = new URLSearchParams(entries.map(([name, value]) => [name, String(value)])).toString();
  return `#${path}${search && `?${search}`}`;
}

/** Goes to an `href`. With `replace`, Back skips the address that is left. */
export function navigate(to: string, { replace = false } = {}): void {
  if (to === location.hash) return;
  history[replace ? 'replaceState' : 'pushState'](null, '', to);
  follow();
}

/** The present address with some of its query changed. */
export function hrefWith(changes: Query): string {
  const { path, query } = route.peek();
  return href(`/${path.join('/')}`, { ...Object.fromEntries(query), ...changes });
}

export const setQuery = (changes: Query, options?: { replace?: boolean }): void => navigate(hrefWith(changes), options);
