import { expect, onTestFinished, test } from 'vitest';
import { DAY } from '../../lib/watch/duration';
import { launch } from '../support/extension';
import { realBookmarks, type Sapling } from '../support/real-bookmarks';
import { putRows, table } from '../support/tables';
import { article, serve, times } from '../support/web';

test('a vanished site is proposed for removal after three days, and only if its whole domain is gone', async () => {
  const web = await serve({ '/*': () => article() });
  onTestFinished(() => web.close());
  await using extension = await launch();
  const bookmarks = realBookmarks(extension);
  await bookmarks.plant([
    // Enough of them that removing one needs no confirmation.
    ...times(3, (index): Sapling => [`Live ${index}`, web.url(`/${index}`)]),
    ['Gone for long', web.url('/', 'gone-long.test')],
    ['Gone lately', web.url('/', 'gone-lately.test')],
    ['Behind a VPN', web.url('/', 'gone.example.org')],
  ]);
  const page = await extension.open('options.html#/bookmarks/new');
  const check = async () => {
    await page.goto(`${extension.base}options.html#/bookmarks/new`);
    await page.getByRole('button', { name: 'Check all 6 bookmarks' }).click();
    await page.getByRole('link', { name: 'Site vanished 3' }).click();
  };

  await check();
  await extension.ended(1);
  expect(await page.getByRole('button', { name: /^Remove/ }).count()).toBe(0);

  await expect.poll(() => table(extension, 'hosts')).toHaveLength(3);
  const aged = (await table(extension, 'hosts')).map(({ host, vanishedAt }) => ({
    host,
    vanishedAt: vanishedAt - (host.includes('lately') ? 2 : 3) * DAY,
  }));
  await putRows(extension, 'hosts', aged);
  await check();
  await extension.ended(2);
  await page.getByRole('button', { name: /^Remove 1 / }).click();
  await expect
    .poll(async () => (await bookmarks.paths()).filter((path) => path.startsWith('Removed by Linksweep / ')))
    .toEqual(['Removed by Linksweep / Gone for long']);
});
