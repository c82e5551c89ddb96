// Times the report on a stored crawl with 50 links a page: npm run measure test/bench/report.ts [PAGES] [ROUNDS]
import { build } from 'vite';
import { launch } from '../support/extension';
import { medians } from './medians';
import { painted, steps } from './views';

const [pages = 100_000, rounds = 5] = process.argv.slice(2).map(Number);

const lib = { entry: 'test/bench/report-data.ts', formats: ['iife'], name: 'data' };
const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: { write: false, lib } });

const extension = await launch();
const runId = await extension.inside.evaluate(`${output[0].code}; data.storeCrawl(${pages})`);

/** In the page: the longest of 100 frames that each scroll by a screen. */
async function scrolled() {
  let longest = 0;
  for (let frame = 0; frame < 100; frame++) {
    const start = performance.now();
    document.querySelector('.list').scrollBy(0, 600);
    await new Promise(requestAnimationFrame);
    longest = Math.max(longest, performance.now() - start);
  }
  return longest;
}

const { note, print } = medians();
for (let round = 0; round < rounds; round++) {
  const page = await extension.open(`options.html#/run/${runId}`);
  note('open the report', await page.evaluate(painted, ['', '.problem']));
  for (const [name, address, selector] of steps(pages))
    note(name, await page.evaluate(painted, [`/run/${runId}/${address}`, selector]));
  note('longest frame while scrolling', await page.evaluate(scrolled));
  await page.close();
}
await extension.close();
console.log(`${pages} pages, median of ${rounds} rounds`);
print();
