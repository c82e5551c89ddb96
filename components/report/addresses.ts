import type { Link, Page } from '../../lib/model/link';
import type { RunView } from '../../lib/views/run-view';
import { href, type Query, setQuery, useRoute } from '../ui/router';

export const VIEWS = [
  'overview',
  'links',
  'pages',
  'redirects',
  'domains',
  'slowest',
  'skipped',
  'tree',
  'map',
] as const;
export type ViewName = (typeof VIEWS)[number];

export const viewHref = ({ run }: RunView, name: ViewName, query?: Query): string =>
  href(`/run/${run.id}/${name}`, query);

/** A list of addresses is a page without an address. */
export const pageKey = (url: string): string => url || '-';

export const pageHref = (view: RunView, url: string): string => viewHref(view, 'pages', { page: pageKey(url) });

export const pageByKey = (view: RunView, key: string | null): Page | undefined =>
  key === null ? undefined : view.pages.get(key === pageKey('') ? '' : key);

/** The link whose details are open. Going from one link to the next adds no step to the history. */
export function useOpenLink(): { current: number | undefined; onOpen: (link: Link) => void } {
  const id = useRoute().query.get('link');
  return {
    current: id ? Number(id) : undefined,
    onOpen: (link) => setQuery({ link: link.id }, { replace: id !== null }),
  };
}
