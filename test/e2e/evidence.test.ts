import { expect, test } from 'vitest';
import { reportOf } from '../support/command-line';
import { article, links, serve } from '../support/web';

test('a crawl reads what a browser would, sees through pages, and keeps out of actions and traps', async () => {
  await using web = await serve({
    '/': article(`${links('/menu', '/news/gone', '/news/short', '/wall', '/sql-delete.html', '/notes/3/delete', '/loop/')}
      <a href="/s/end">Abmelden</a><a class="wikilink2" href="/unwritten">Unwritten</a>`),
    '/menu': {
      headers: { 'content-type': 'text/html; charset=windows-1252' },
      body: Buffer.from('<title>Menu</title><a href="/dish?q=é">Dish</a>', 'latin1'),
    },
    '/dish?q=%E9': article(),
    '/news/short': { body: '<title>Acme</title><p>Stängt på söndagar.</p>' },
    '/news/*': ({ url }) => ({ body: `<title>Acme</title><p>Här finns inget på ${url} längre.</p>` }),
    '/wall': { body: '<title>Just a moment...</title>' },
    '/sql-delete.html': article(),
    '/loop/*': article(links('again/')),
  });
  const { reasons } = await reportOf(['crawl', web.url('/')]);

  expect(reasons).toMatchObject({
    '/dish?q=%E9': 'reachable',
    '/news/gone': 'soft-404',
    '/news/short': 'reachable',
    '/wall': 'bot-wall',
    '/sql-delete.html': 'reachable',
    '/notes/3/delete': 'action-link',
    '/s/end': 'action-link',
    '/unwritten': 'missing-page',
  });
  expect(Object.values(reasons)).toContain('crawl-trap');
  expect(['/notes/3/delete', '/s/end', '/unwritten'].flatMap((path) => web.requests(path))).toEqual([]);
});
