import { runStore } from '../../lib/db/run-store';
import { elementBit } from '../../lib/model/element';
import { type Link, Mark, packTexts } from '../../lib/model/link';
import type { Run } from '../../lib/model/run';
import { noCounts, type Reason, verdictOf } from '../../lib/model/verdict';
import { defaultSettings } from '../../lib/settings/schema';

const ORIGIN = 'https://large.example.com';
const LINKS_A_PAGE = 50;
const PAGES_A_BATCH = 250;

let seed = 1;
const random = (below: number) => {
  seed = (seed * 48271) % 2147483647;
  return seed % below;
};

/** Link 1 is a broken link in every footer. One link in twenty more leads to another site. */
function linkOf(id: number, pages: number): Link {
  const internal = id <= pages;
  const fails = id === 1 || (!internal && id % 40 === 0);
  const reason: Reason = fails ? 'not-found' : !internal && id % 9 === 0 ? 'moved' : 'reachable';
  const path = id === 0 ? '/' : `/section-${id % 23}/topic-${id % 401}/article-about-things-${id}.html`;
  const url = internal ? ORIGIN + path : `https://www.site-${id % 900}.example${path}`;
  const outcome = { reason, status: fails ? 404 : 200, ms: 20 + random(1 + random(900)), chain: [id], notes: 0 };
  const finalUrl = reason === 'moved' ? `${url}/` : undefined;
  return {
    id,
    url,
    internal,
    depth: 3,
    text: `Article ${id}`,
    elements: elementBit('a'),
    marks: Mark.page,
    finalUrl,
    ...outcome,
  };
}

/** Stores a finished crawl the way the engine does. Runs in a page of the extension. */
export async function storeCrawl(pages: number) {
  const total = pages + Math.ceil(pages / 20);
  const head = {
    kind: 'crawl',
    title: `${ORIGIN}/`,
    origin: ORIGIN,
    state: 'done',
    reason: null,
    settings: defaultSettings(),
  } as const;
  const fresh = {
    ...head,
    startedAt: Date.now(),
    durationMs: 90_000,
    counts: noCounts(),
    pages,
    depth: 5,
    waitingFor: [],
    batches: 0,
  };
  const run: Run = { ...fresh, id: await runStore.create(fresh) };
  let pageId = 0;
  for (let first = 0; first < total; first += PAGES_A_BATCH) {
    const links = Array.from({ length: Math.min(PAGES_A_BATCH, total - first) }, (_, at) => linkOf(first + at, pages));
    const read = links
      .filter(({ internal, status }) => internal && status === 200)
      .map(({ id, url, text }) => {
        const ids = Uint32Array.from({ length: LINKS_A_PAGE }, (_, at) =>
          at < 20 ? at : at < 40 ? (id * 20 + at - 20) % total : random(total),
        );
        return {
          id: pageId++,
          url,
          title: text,
          links: ids,
          elements: new Uint8Array(LINKS_A_PAGE),
          texts: packTexts([...ids].map((each) => `Article ${each}`)),
        };
      });
    const observations = links.map(({ id, url, status, ms }) => ({
      ...({ cookies: true, read: 'all', method: 'GET', statusText: '' } as const),
      id,
      url,
      status,
      ms,
      at: Date.now(),
      headers: { 'content-type': 'text/html' },
    }));
    for (const { reason } of links) run.counts[verdictOf(reason)]++;
    run.batches++;
    await runStore.commit(run, { links, pages: read, observations, forgotten: [] });
  }
  return run.id;
}
