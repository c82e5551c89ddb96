import { elementBit } from '../../lib/model/element';
import { type Link, Mark } from '../../lib/model/link';
import { defaultSettings } from '../../lib/settings/schema';
import { RunView } from '../../lib/views/run-view';

// The browsers have this, and Node 20 does not.
Map.groupBy ??= (items, keyOf) => {
  const groups = new Map();
  for (const item of items) (groups.get(keyOf(item)) ?? groups.set(keyOf(item), []).get(keyOf(item))).push(item);
  return groups;
};

export const SITE = 'https://site.example.com';

const absolute = (url: string) => (url.startsWith('/') ? SITE + url : url);

/** A finished crawl of pages that list their links. The first page is the start, and a link works unless `facts` says else. */
export function viewOf(
  site: Record<string, string[]>,
  facts: Record<string, Partial<Link>> = {},
  { ignored = [] as string[], run = {} } = {},
) {
  const names = [...new Set(Object.entries(site).flat(2))];
  const links = names.map(
    (name, id): Link => ({
      ...{
        id,
        url: absolute(name),
        internal: name.startsWith('/'),
        depth: 0,
        text: '',
        elements: elementBit('a'),
        marks: Mark.page,
      },
      ...{ reason: 'reachable', status: 200, ms: 10, chain: [id], notes: 0, ...facts[name] },
    }),
  );
  const pages = Object.entries(site).map(([name, targets], id) => ({
    id,
    url: absolute(name),
    title: '',
    links: Uint32Array.from(targets, (target) => names.indexOf(target)),
    elements: new Uint8Array(targets.length),
  }));
  const snapshot = {
    run: { kind: 'crawl', state: 'done', origin: SITE, settings: defaultSettings(), ...run },
    links,
    pages: new Map(pages.map((page) => [page.url, page])),
  };
  return new RunView(snapshot, new Set(ignored.map(absolute)));
}

export const pathOf = ({ url }: { url: string }) => url.replace(SITE, '');

export const NOT_FOUND = { reason: 'not-found', status: 404 } as const;
