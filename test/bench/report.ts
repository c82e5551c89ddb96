// Times the report on a stored crawl with 50 links a page: npm run measure test/bench/report.ts [PAGES] [ROUNDS]
import { build } from 'vite';
import { launch } from '../support/extension';

const [pages = 100_000, rounds = 5] = process.argv.slice(2).map(Number);

const lib = { entry: 'test/bench/report-data.ts', formats: ['iife'], name: 'data' };
const [{ output }] = await build({ configFile: false, logLevel: 'silent', build: { write: false, lib } });

const extension = await launch();
const runId = await extension.inside.evaluate(`${output[0].code}; data.storeCrawl(${pages})`);

/** In the page: goes to an address, and gives the time until a frame with the selector is painted. */
async function painted([hash, selector]: string[]) {
  const start = hash ? performance.now() : 0;
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  if (hash)
    await new Promise((done) => {
      addEventListener('hashchange', done, { once: true });
      location.hash = hash;
    });
  do await frame();
  while (!document.querySelector(selector));
  return performance.now() - start;
}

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

const ROW = '.list-row';
const STEPS = [
  ['by link', 'links', ROW],
  ['filter by text', 'links?q=things-77', ROW],
  ['filter by a text that all have', 'links?q=article', ROW],
  ['filter by verdict', 'links?verdict=broken', ROW],
  ['origins of a link on every page', 'links?verdict=broken&link=1', '.origin'],
  ['origins of a rare link', `links?verdict=broken&link=${pages - 1}`, '.origin'],
  ['sort by address', 'links?sort=address', ROW],
  ['by page', 'pages', ROW],
  ['filter pages', 'pages?find=things-77', ROW],
  ['redirects', 'redirects', ROW],
  ['other sites', 'domains', ROW],
  ['slowest', 'slowest', ROW],
  ['map', 'map', '.map .area'],
  ['tree', 'tree', ROW],
  ['by link again', 'links', ROW],
];

const times = new Map<string, number[]>();
const note = (name: string, ms: number) => times.set(name, [...(times.get(name) ?? []), ms]);
for (let round = 0; round < rounds; round++) {
  const page = await extension.open(`options.html#/run/${runId}`);
  note('open the report', await page.evaluate(painted, ['', '.problem']));
  for (const [name, address, selector] of STEPS)
    note(name, await page.evaluate(painted, [`/run/${runId}/${address}`, selector]));
  note('longest frame while scrolling', await page.evaluate(scrolled));
  await page.close();
}
await extension.close();
console.log(`${pages} pages, median of ${rounds} rounds`);
for (const [name, all] of times)
  console.log(
    `${all
      .sort((a, b) => a - b)
      [all.length >> 1].toFixed(0)
      .padStart(6)} ms  ${name}`,
  );
