// What the browser alone takes for the benchmark's requests, with no checking: npm run measure test/bench/ceiling.ts
import { readdirSync } from 'node:fs';
import { times } from '../support/web';
import { medians } from './medians';
import { bookmarkWeb, folderSite, generatedSite, listen, PYTHON_DOCS } from './servers';
import { bareExtension } from './worker';

const ROUNDS = 5;
const { note, print } = medians();

/** In the worker. It knows every address beforehand, follows no redirect and spares no host. */
async function fetchAll(urls: string[], atOnce: number) {
  const start = performance.now();
  const lane = async () => {
    for (let url = urls.pop(); url; url = urls.pop())
      await (await fetch(url, { credentials: 'omit', cache: 'no-store', redirect: 'manual' })).text();
  };
  await Promise.all(Array.from({ length: atOnce }, lane));
  return performance.now() - start;
}

async function measure(name: string, urls: string[], atOnce: number) {
  for (let round = 0; round < ROUNDS; round++) {
    await using extension = await bareExtension();
    const worker = await extension.worker();
    const expression = `(${fetchAll})(${JSON.stringify(urls)}, ${atOnce})`;
    const { result } = await worker.send('Runtime.evaluate', { expression, awaitPromise: true });
    note(`${name}, ${urls.length} requests`, result.value);
  }
}

using docs = await listen(folderSite(PYTHON_DOCS), { h2: true, delay: 50 });
const pages = readdirSync(PYTHON_DOCS, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.html'));
await measure(
  'Python docs',
  pages.map((path) => docs.url(`/${path}`)),
  100,
);

using small = await listen(generatedSite(1200, 20), { h2: true, delay: 50 });
await measure(
  'Small pages',
  times(1200, (index) => small.url(`/p/${index}.html`)),
  100,
);

const web = bookmarkWeb(5000, 1500, 0);
using hosts = await listen(web.site, { addresses: web.addresses });
await measure(
  'Bookmarks',
  web.bookmarks.map(({ path, host }) => hosts.url(path, host)),
  400,
);
print();
