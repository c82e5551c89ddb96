// Time a page and the worker's heap in large crawls: npm run measure test/bench/scale.ts [PAGES...]
import { generatedSite, listen } from './servers';
import { painted } from './views';
import { bareExtension } from './worker';

const sizes = process.argv.length > 2 ? process.argv.slice(2).map(Number) : [10_000, 100_000];

for (const pages of sizes) {
  using server = await listen(generatedSite(pages, 50), { h2: true });
  await using extension = await bareExtension();
  const worker = await extension.worker();
  let heap = 0;
  let buffers = 0;
  const sampling = setInterval(async () => {
    const { usedSize, backingStorageSize } = await worker.send('Runtime.getHeapUsage');
    heap = Math.max(heap, usedSize);
    buffers = Math.max(buffers, backingStorageSize);
  }, 500);
  const run = await extension.run({ kind: 'crawl', title: 'Scale', start: server.url(), settings: { perHost: 100 } });
  clearInterval(sampling);
  if (run.counts.ok !== pages || run.counts.broken !== Math.ceil(pages / 100))
    throw new Error(`Wrong verdicts: ${JSON.stringify(run.counts)}`);
  const megabytes = (bytes: number) => `${Math.round(bytes / 1e6)} MB`;
  console.log(
    `${pages} pages, ${pages * 50} occurrences: ${(run.durationMs / 1000).toFixed(1)} s, ${(run.durationMs / pages).toFixed(2)} ms a page;`,
    `largest heap ${megabytes(heap)}, and ${megabytes(buffers)} of buffers`,
  );

  const openings: number[] = [];
  while (openings.length < 5) {
    const inTab = await extension.open(`${extension.base}options.html#/settings`);
    openings.push(Math.round(await inTab(`(${painted})(['/run/${run.id}/links', '.list-row'])`)));
    await inTab(`location.href = 'about:blank'`);
  }
  console.log(`Its list of links opens in ${openings.join(', ')} ms`);
}
