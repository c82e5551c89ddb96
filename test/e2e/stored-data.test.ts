// Every release must open what the earlier ones stored. Add fixtures for a new version, and never change old ones.
import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { type Extension, launch } from '../support/extension';
import { resultOf, startCrawl } from '../support/fault-site';
import { dumpStoredData, fixtureSite, plantStoredData } from '../support/stored-data';

const [WHOLE, PAUSED] = [1, 2];
const versions = readdirSync('test/fixtures').flatMap((name) => /^database-(\d+)\.json$/.exec(name)?.[1] ?? []);
const fixture = (name: string, version: string | number) =>
  readFileSync(`test/fixtures/${name}-${version}.json`, 'utf8');

let extension: Extension;
let web: Awaited<ReturnType<typeof fixtureSite>>;

beforeAll(async () => {
  web = await fixtureSite();
  extension = await launch({ args: web.args });
});
afterAll(() => Promise.all([extension.close(), web.close()]));

test('the present tables have a fixture', async () => {
  const schemaOf = (dump: string) => {
    const { version, stores } = JSON.parse(dump);
    return { version, stores: stores.map(({ rows: _, ...store }) => store) };
  };
  await extension.send('listSites');
  expect(schemaOf(await dumpStoredData(extension))).toEqual(
    schemaOf(fixture('database', Math.max(...versions.map(Number)))),
  );
});

describe.each(versions)('stored data of version %s', (version) => {
  beforeAll(() => plantStoredData(extension, fixture('database', version)));

  test('has its links, their chains and their origins', async () => {
    expect((await resultOf(extension, WHOLE)).links).toEqual([
      'http://far.example.com/far reachable 200 1 1',
      'http://gone.example/ dns -1 1 1',
      'http://site.example.com/ reachable 200 0 1',
      'http://site.example.com/guide reachable 200 1 1',
      'http://site.example.com/guide#no missing-fragment 200 1 1',
      'http://site.example.com/guide#yes reachable 200 3 1',
      'http://site.example.com/logout action-link -1 1 0',
      'http://site.example.com/lost not-found 404 1 1',
      'http://site.example.com/lost.png not-found 404 1 1',
      'http://site.example.com/old moved 200 1 2',
      'http://site.example.com/slow reachable 200 2 1',
    ]);
    const page = await extension.open(`options.html#/run/${WHOLE}/links?link=2`);
    await page.getByText('Moved Permanently').waitFor();
    await page.getByText('link 1').last().waitFor();
    await page.close();
  });

  test('has a paused run that goes on where it was', async () => {
    web.log.length = 0;
    await extension.send('resumeRun', PAUSED);
    expect(await resultOf(extension, PAUSED)).toEqual(await resultOf(extension, WHOLE));
    expect(web.log.map(({ path }) => path)).toEqual(['/slow']);
  });

  test('has its settings', async () => {
    const { settings } = await extension.ended(await startCrawl(extension, 'http://far.example.com/far'));
    expect(settings).toMatchObject({ timeout: 12, retries: 1 });
  });

  test('has its saved site and history, and its settings file can be imported', async () => {
    const { sites } = JSON.parse(fixture('sites', version));
    expect(await extension.send('listSites')).toMatchObject(sites);
    const page = await extension.open('options.html#/sites/1');
    await page.getByText('lost.png').waitFor();
    await page.close();
    await extension.send('removeSite', 'Handbook');
    expect(await extension.send('importSites', fixture('sites', version))).toEqual({ added: 1, replaced: 0 });
    expect(await extension.send('listSites')).toMatchObject(sites);
  });

  test('has the journal of its bookmark clean-up', async () => {
    // The bookmark is another profile's, so there is nothing to put back.
    expect(await extension.send('undoCleanup', 1)).toMatchObject({ undone: 0, skipped: 1 });
  });
});
