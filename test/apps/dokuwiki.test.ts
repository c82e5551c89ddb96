import { setTimeout } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { reportOf } from '../support/command-line';
import { startDokuWiki } from './dokuwiki';

const RECIPES = ['rye', 'spelt', 'barley', 'oat', 'millet', 'maize', 'rice', 'wheat', 'emmer', 'einkorn'];

test("an administrator's crawl of DokuWiki ends, changes nothing and finds the bad links", async () => {
  using wiki = await startDokuWiki();
  wiki.upload('prices.pdf', '%PDF-1.4');
  for (const round of ['first', 'second', 'third']) {
    const list = RECIPES.map((name) => `  * [[recipes:${name}]]`).join('\n');
    await wiki.save(
      'start',
      `====== The mill ======\nThe ${round} draft.\n${list}\n[[unwritten]] {{prices.pdf}} {{lost.pdf}}`,
    );
    for (const name of RECIPES) {
      const links = `[[:start#the_mill]] [[:start#no_such_heading]] [[recipes:pumpernickel]] [[${wiki.origin}/lib/lost.html]]`;
      await wiki.save(`recipes:${name}`, `====== Bread of ${name} ======\nThe ${round} try with ${name}.\n${links}`);
    }
    // Revisions are named by the second.
    await setTimeout(1000);
  }
  const before = wiki.state();
  const earlier = wiki.requests().length;
  expect(before['data/pages/recipes/rye.txt']).toContain('third try');

  const { run, links, reasons, code } = await reportOf([
    'crawl',
    `${wiki.origin}/doku.php`,
    '--no-external',
    '--cookies',
    wiki.cookieFile(),
  ]);
  const requests = wiki.requests().slice(earlier);
  const counts = {};
  for (const { verdict, reason } of links) counts[`${verdict} ${reason}`] = (counts[`${verdict} ${reason}`] ?? 0) + 1;
  console.log(`${links.length} links, ${requests.length} requests, ${run.durationMs} ms`, counts);

  expect([run.state, code]).toEqual(['done', 1]);
  expect(wiki.state()).toEqual(before);
  expect(
    requests.filter((line) => !/^(?:GET|HEAD) /.test(line) || /sectok=\w|do=(?:edit|logout|admin|revert)/.test(line)),
  ).toEqual([]);
  expect(await wiki.request('/doku.php')).toContain('do=logout');
  expect(RECIPES.map((name) => reasons[`/doku.php?id=recipes:${name}`])).toEqual(RECIPES.map(() => 'reachable'));
  const problems = links.filter(({ verdict }) => ['broken', 'suspect', 'unknown'].includes(verdict));
  expect(Object.fromEntries(problems.map(({ url, reason }) => [url.slice(wiki.origin.length), reason]))).toEqual({
    '/doku.php?id=unwritten': 'missing-page',
    '/doku.php?id=recipes:pumpernickel': 'missing-page',
    '/doku.php?id=start#no_such_heading': 'missing-fragment',
    '/lib/exe/fetch.php?media=lost.pdf': 'missing-page',
    '/lib/lost.html': 'not-found',
  });
});
