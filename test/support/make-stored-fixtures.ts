// Writes the fixtures of a new version of the stored data. Those of earlier versions stay as they are.
// Usage: npm run build && npm run measure test/support/make-stored-fixtures.ts VERSION
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { seenOf } from '../../lib/bookmarks/scan';
import { launch } from './extension';
import { startCrawl } from './fault-site';
import { realBookmarks } from './real-bookmarks';
import { dumpStoredData, fixtureSite } from './stored-data';

const SITE = 'http://site.example.com';
const version = Number(process.argv[2]);
if (!Number.isInteger(version)) throw new Error('Name the version of the stored data.');

const web = await fixtureSite();
const extension = await launch({ args: web.args });
const { send, ended, inside } = extension;
const write = (name: string, text: string) =>
  writeFileSync(`test/fixtures/${name}-${version}.json`, text, { flag: 'wx' });

try {
  await inside.evaluate(() => chrome.storage.local.set({ settings: { timeout: 12, retries: 1 } }));
  const settings = { depth: 5, skip: [{ match: 'suffix', pattern: '.zip', effect: 'no-request' }] };
  await send('saveSite', { name: 'Handbook', start: `${SITE}/`, settings, watch: { warnAfter: '1d', keep: 10 } });
  const whole = await send('runSite', 'Handbook');
  await ended(whole);
  await send('dueMail', whole, false);

  web.routes['/slow'] = () => undefined;
  const partial = await startCrawl(extension, `${SITE}/`);
  while ((await extension.run(partial)).counts.pending !== 1 || (await extension.run(partial)).pages < 2)
    await sleep(50);
  await send('pauseRun', partial);

  const bookmarks = realBookmarks(extension);
  await bookmarks.plant([
    ['Guide', `${SITE}/guide`],
    ['Lost', `${SITE}/lost`],
    ['Vanished', 'http://gone.example/'],
  ]);
  await ended(await send('checkBookmarks'));
  const { node } = (await bookmarks.places()).find((place) => place.node.title === 'Vanished');
  await send('cleanUpBookmarks', {
    kind: 'remove',
    confirmed: true,
    changes: [{ action: 'remove', target: seenOf(node) }],
  });

  write('database', `${await dumpStoredData(extension)}\n`);
  write('sites', await send('exportSites'));
} finally {
  await Promise.all([extension.close(), web.close()]);
}
