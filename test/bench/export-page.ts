// Runs inside a page of the extension, for export.ts.
import { runStore } from '../../lib/db/run-store';
import { packTexts } from '../../lib/model/link';
import { noCounts } from '../../lib/model/verdict';
import { saveFile } from '../../lib/platform/download';
import { exportRun } from '../../lib/report/export';
import { loadRun } from '../../lib/report/load';
import { defaultSettings } from '../../lib/settings/schema';

const PAGES_A_BATCH = 50;
const HEADERS = {
  'content-type': 'text/html; charset=utf-8',
  'content-length': '48213',
  'last-modified': 'Tue, 02 Jan 2024 10:00:00 GMT',
  etag: '"65937f00-bc55"',
  server: 'nginx',
};
const address = (page: number) => `https://site.example.com/library/page-${page}.html`;

/** Each page has its own link, links to its sections, a broken footer link, and links drawn from all the others. */
export async function store(pageCount: number, linksAPage: number, occurrencesAPage: number) {
  const run = {
    ...{ kind: 'crawl', title: address(0), state: 'done', reason: null, settings: defaultSettings(), depth: 3 },
    ...{ startedAt: Date.now(), durationMs: 1000, counts: noCounts(), pages: pageCount, waitingFor: [], batches: 0 },
  };
  run.id = await runStore.create(run);
  let seed = 1;
  const anyLink = () => {
    seed = (seed * 48271) % 2147483647;
    return seed % (pageCount * linksAPage);
  };
  const textOf = (id: number) => `The text of link ${id}`;
  for (let first = 0; first < pageCount; first += PAGES_A_BATCH) {
    const batch = { links: [], pages: [], observations: [], forgotten: [] };
    for (let page = first; page < Math.min(first + PAGES_A_BATCH, pageCount); page++) {
      const [status, reason] = page === 0 ? [404, 'not-found'] : [200, 'reachable'];
      batch.observations.push({ id: page, status, statusText: 'OK', headers: HEADERS, ms: 50, at: run.startedAt });
      for (let section = 0; section < linksAPage; section++) {
        const id = page * linksAPage + section;
        const url = address(page) + (section ? `#section-${section}` : '');
        const facts = { internal: true, depth: 2, elements: 1, marks: 1, ms: 50, notes: 0 };
        batch.links.push({ id, url, text: textOf(id), reason, status, chain: [page], ...facts });
      }
      const links = Uint32Array.from({ length: occurrencesAPage }, (_, at) => at && anyLink());
      const texts = packTexts(Array.from(links, (id, at) => (at % 5 === 4 ? `More about ${id % 5000}` : textOf(id))));
      const elements = new Uint8Array(occurrencesAPage);
      batch.pages.push({ id: page, url: address(page), title: `Page ${page}`, links, texts, elements });
    }
    await runStore.commit({ ...run, batches: ++run.batches }, batch);
  }
  return run.id;
}

/** Through to the browser's downloads, as the options page does it. */
export async function save(runId: number, format: string) {
  let heap = 0;
  async function* watched() {
    for await (const chunk of exportRun(runId, { format })) {
      heap = Math.max(heap, performance.memory.usedJSHeapSize);
      yield chunk;
    }
  }
  const start = performance.now();
  await saveFile('report', 'text/plain', watched());
  return { ms: Math.round(performance.now() - start), 'heap MB': heap >> 20 };
}

export async function load() {
  const start = performance.now();
  const copy = await loadRun(document.querySelector('input[type=file]').files[0], runStore);
  const figures = {
    'load ms': Math.round(performance.now() - start),
    'load heap MB': performance.memory.usedJSHeapSize >> 20,
  };
  await runStore.remove(copy);
  return figures;
}
