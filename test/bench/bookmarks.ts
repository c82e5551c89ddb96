// Checks a profile's bookmarks from the options page, removes the dead three tenths and undoes that.
// npm run measure test/bench/bookmarks.ts [BOOKMARKS]
import { deepStrictEqual } from 'node:assert';
import { launch } from '../support/extension';
import { realBookmarks, type Sapling } from '../support/real-bookmarks';
import { article, serve, status, times } from '../support/web';

const total = Number(process.argv[2] ?? 10_000);
const dead = (total * 3) / 10;
const PER_FOLDER = 100;
const HOSTS = 200;

const isDead = (index: number) => index % 10 < 3;
const web = await serve({ '/*': ({ url }) => (isDead(Number(url.slice(1))) ? status(404) : article()) });
const extension = await launch();
try {
  const bookmarks = realBookmarks(extension);
  const bookmark = (index: number): Sapling => [
    `Bookmark ${index}`,
    web.url(`/${index}`, `host${Math.floor(index / 10) % HOSTS}.example`),
  ];
  await bookmarks.plant(
    times(total / PER_FOLDER, (folder) => [
      `Folder ${folder}`,
      times(PER_FOLDER, (at) => bookmark(folder * PER_FOLDER + at)),
    ]),
  );
  const before = await bookmarks.outline();
  const page = await extension.open('options.html#/bookmarks/new');
  page.setDefaultTimeout(600_000);
  await page.evaluate(() => {
    new PerformanceObserver((list) => {
      for (const { duration } of list.getEntries()) globalThis.longest = Math.max(globalThis.longest, duration);
    }).observe({ type: 'longtask' });
  });

  const timed = async (name: string, click: () => Promise<void>, text: string) => {
    await page.evaluate('globalThis.longest = 0');
    const start = performance.now();
    await click();
    await page.getByText(text).first().waitFor();
    const seconds = ((performance.now() - start) / 1000).toFixed(1);
    const longest = Math.round(await page.evaluate('globalThis.longest'));
    console.log(`${name}: ${seconds} s; the page's longest task: ${longest || 'under 50'} ms`);
  };
  const count = dead.toLocaleString('en');
  const press = (name: string, within = 'body') => page.locator(`${within} button`, { hasText: name }).first().click();
  await timed(`check ${total}`, () => press('Check all'), 'bookmarks, checked');
  await press(`Remove ${count} bookmarks`);
  await timed(`remove ${dead}`, () => press('Remove', 'dialog'), `Removed ${count} bookmarks`);
  await timed(`restore ${dead}`, () => press('Undo', '.toast'), `Undid ${count} changes`);
  deepStrictEqual(await bookmarks.outline(), before);
  console.log(`Every bookmark is back in its place. Requests: ${web.log.length}`);
} finally {
  await Promise.all([extension.close(), web.close()]);
}
