// Times the history of a large saved site: npm run measure test/bench/history.ts [LINKS]
import { packLinks } from '../../lib/db/packing';
import { unchecked } from '../../lib/model/link';
import { noCounts } from '../../lib/model/verdict';
import { defaultSettings } from '../../lib/settings/schema';
import { launch } from '../support/extension';
import { putRows } from '../support/tables';
import { times } from '../support/web';

const BATCH = 1000;
const batches = Math.ceil(Number(process.argv[2] ?? 100_000) / BATCH);
const origin = 'http://site.example.com';
const extension = await launch();
const site = await extension.send('saveSite', { name: 'Large', start: origin, watch: { warnAfter: '0s' } });

/** A finished run in which one link in twenty is broken. */
async function storeRun(runId: number) {
  const at = Date.now();
  const headers = { 'content-type': 'text/html', 'last-modified': new Date(at).toUTCString() };
  for (let batch = 0; batch < batches; batch++) {
    const links = times(BATCH, (index) => {
      const id = batch * BATCH + index;
      const outcome = id % 20 ? { reason: 'reachable', status: 200 } : { reason: 'not-found', status: 404 };
      const url = `${origin}/section-${batch}/article-${id}.html`;
      return {
        ...unchecked(),
        ...outcome,
        id,
        url,
        chain: [id],
        internal: true,
        depth: 1,
        text: '',
        elements: 1,
        marks: 0,
      };
    });
    const observations = links.map(({ id, url, status }) => ({ id, url, status, at, headers, ms: 1, statusText: '' }));
    await putRows(extension, 'links', [{ runId, batch, packed: packLinks(links) }]);
    await putRows(extension, 'observations', [{ runId, lastId: links.at(-1).id, observations }]);
  }
  const run = {
    id: runId,
    kind: 'crawl',
    title: origin,
    origin,
    state: 'done',
    reason: null,
    siteId: site.id,
    batches,
  };
  const rest = { settings: defaultSettings(), startedAt: at, durationMs: 0, counts: noCounts(), pages: 0, depth: 1 };
  await putRows(extension, 'runs', [{ ...run, ...rest, waitingFor: [] }]);
}

async function timed(label: string, work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  console.log(`${label}: ${Math.round(performance.now() - start)} ms`);
}

try {
  for (const runId of [1, 2]) {
    await storeRun(runId);
    await timed(`record run ${runId} of ${batches * BATCH} links`, () => extension.send('lastCompleteRun', 'Large'));
  }
  await timed('work out the alert', () => extension.send('dueMail', 2, false));
  const page = await extension.open('options.html#/sites');
  await timed("open the site's page", async () => {
    await page.getByRole('link', { name: 'Large' }).click();
    await page.locator('.timeline').first().waitFor();
  });
  await timed("open a link's details with its history", async () => {
    await page.locator('.timeline').first().click();
    await page.getByText('2 checks').waitFor();
  });
} finally {
  await extension.close();
}
