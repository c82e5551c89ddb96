// Times the report while its crawl goes on, and resuming: npm run measure test/bench/live-report.ts [PAGES]
import { setTimeout as sleep } from 'node:timers/promises';
import { medians } from './medians';
import { generatedSite, listen } from './servers';
import { painted, steps } from './views';
import { bareExtension } from './worker';

const ROUNDS = 3;
const pages = Number(process.argv[2] ?? 100_000);
using server = await listen(generatedSite(pages, 50), { h2: true, delay: 20 });
await using extension = await bareExtension();
const inTab = await extension.open(`${extension.base}options.html#/settings`);
const show = (route: string, selector: string) => inTab(`(${painted})(${JSON.stringify([route, selector])})`);
const runId = await extension.send('startRun', { kind: 'crawl', title: 'Live', start: server.url() });
while (server.counts.requests < pages / 2) await sleep(200);

const { note, print } = medians();
for (let round = 0; round < ROUNDS; round++) {
  await extension.send('pauseRun', runId);
  await sleep(500);
  const { requests } = server.counts;
  const resumedAt = performance.now();
  const resumed = extension.send('resumeRun', runId);
  while (server.counts.requests === requests) await sleep(5);
  note('resume, to the first request', performance.now() - resumedAt);
  await resumed;

  note('open the report', await show(`/run/${runId}`, '.problem'));
  // The generated site has neither.
  for (const [name, address, selector] of steps(pages / 4).filter(([step]) => !/redirects|other sites/.test(step)))
    note(name, await show(`/run/${runId}/${address}`, selector));
  await show('/settings', 'form');
}
console.log(
  `A crawl of ${pages} pages, from half-way to request ${server.counts.requests}; medians of ${ROUNDS} rounds`,
);
print();
