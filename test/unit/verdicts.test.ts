import { expect, test } from 'vitest';
import { readDocument } from '../../lib/extract/document';
import { sitemapRequest } from '../../lib/inputs/requests';
import { Note } from '../../lib/model/link';
import { SITE, simulate } from '../support/simulation';
import { article, html, links, prose, redirect, status, times } from '../support/web';

const FAR = 'http://far.example';
const SHELL = html('<title>App</title><div id=root></div><script src=/app.js></script>');
const TEMPLATE = prose(200);
const inTemplate = (text: string) => html(`<title>Acme</title><div>${TEMPLATE}</div><div>${text}</div>`);
const withCookie = { 'set-cookie': 'k=1' };

/** Crawls a page with this markup. Routes are paths on another host; `*` answers for all else there. */
async function crawl(markup: string, routes) {
  const world = await simulate({ [`${SITE}/`]: article(`<base href="${FAR}">${markup}`) });
  world.intercept = ({ url, path }) => {
    const route = url.startsWith(FAR) ? (routes[url.slice(FAR.length)] ?? routes['*']) : undefined;
    return typeof route === 'function' ? route(path) : route;
  };
  const run = await world.ended(await world.crawl());
  return { ...run, first: run.links[1], probes: world.log.filter(({ url }) => /linksweep|987654321/.test(url)) };
}

test.each<[string, string, object]>([
  ['client-error', '/a', { '/a': status(400) }],
  ['gone', '/a', { '/a': status(410) }],
  ['unusual-status', '/a', { '/a': status(405) }],
  ['forbidden', '/a', { '/a': status(403) }],
  ['certificate', '/a', { '/a': 'certificate' }],
  ['refused', '/a', { '/a': 'refused' }],
  ['network-error', 'http://gone.onion/', {}],
  ['redirected', '/a', { '/a': redirect('/b', 301), '/b': redirect('/c'), '/c': article() }],
  ['too-many-redirects', '/a', { '/a': redirect('/b'), '/b': redirect('/a') }],
  ['login-required', '/a', { '/a': redirect('/oauth/authorize'), '*': status(400) }],
  ['login-required', '/a', { '/a': redirect('http://gone.example/login') }],
  ['needs-cookies', '/a', { '/a': redirect('/a', 302, withCookie) }],
  ['needs-cookies', '/a', { '/a': redirect('/check', 302, withCookie), '/check': status(400) }],
  ['too-long-for-browsers', '/21', { '/0': article(), '*': (path) => redirect(`/${Number(path.slice(1)) - 1}`) }],

  ['sent-to-home', '/2011/trip', { '/2011/trip': redirect('/en/'), '/en/': article() }],
  ['sent-to-home', '/a/trip', { '/start': article(), '*': redirect('/start', 302, withCookie) }],
  ['moved', '/golang', { '/golang': redirect('/go', 301), '/go': article() }],
  ['moved', '/getting-started', { '/getting-started': redirect('/start', 301), '/start': article() }],
  ['moved', '/?sort=new', { '/?sort=new': redirect('/', 301), '/': article() }],
  ['redirected', '/lang/de', { '/lang/de': redirect('/', 302, withCookie), '/': article() }],

  ['soft-404', '/news/trip', { '*': inTemplate('Tyvärr, borta.') }],
  ['reachable', '/news/hours', { '/news/hours': inTemplate('Stängt.'), '*': inTemplate('Tyvärr, borta.') }],
  ['soft-404', '/item/2', { '*': (path) => (/\/\d+$/.test(path) ? html('Varan är borta.') : undefined) }],
  ['reachable', '/item/2', { '*': (path) => (/\/\d+$/.test(path) ? html(`Vara ${path.slice(6)}`) : undefined) }],
  ['reachable', '/http/404', { '/http/404': html('<h1>404 Not Found</h1><p>The status of what is not there.') }],
  ['reachable', '/users/3', { '*': SHELL }],

  ['missing-fragment', '/a#Here', { '/a': article('<p id=here>') }],
  ['needs-scripts', '/a#here', { '/a': SHELL }],
  ['moved', '/a#x', { '/a': redirect('/b#here', 301), '/b': article('<p id=here>') }],
  ['missing-fragment', '/File:a.png#x', { '/File:a.png': article() }],
  ...['', 'top', '0', '/users/3', '!inbox', ':~:text=a', 'caf%C3%A9', 'Setup'].map((fragment) => [
    'reachable',
    `/a#${fragment}`,
    { '/a': article('<meta charset=utf-8><p id=café><p id=user-content-setup>') },
  ]),
])('%s: %s (%#)', async (reason, url, routes) => {
  expect((await crawl(links(url), routes)).first.reason).toBe(reason);
});

test("an app's shell is no picture", async () => {
  expect((await crawl('<img src=/a.png>', { '*': SHELL })).first.reason).toBe('soft-404');
});

test('only a page with scripts may yet make a missing id', async () => {
  const run = await crawl(links('/a#x', '/b#x'), { '/a': article(), '/b': article('<script></script>') });
  expect(run.links.slice(1).map(({ notes }) => notes & Note.doubtful)).toEqual([0, Note.doubtful]);
});

test('ordinary pages cause no probe, and short ones one for their folder', async () => {
  const urls = times(20, (n) => `/docs/page-${n}`);
  const probes = async (page) =>
    (await crawl(links(...urls), Object.fromEntries(urls.map((url) => [url, page()])))).probes;
  expect(await probes(() => article())).toHaveLength(0);
  expect(await probes(() => html(prose(10)))).toHaveLength(1);
});

test('a late charset is obeyed, but not one in a comment', () => {
  const markup = `<!--<meta charset=koi8-r>${' '.repeat(2000)}--><meta charset="utf-8"><title>é</title>`;
  expect(readDocument(Buffer.from(markup), SITE, 'text/html', { links: false }).title).toBe('é');
});

test('XML that nests too deeply is refused', async () => {
  const xml = Buffer.from(`<urlset>${'<a>'.repeat(300)}`);
  await expect(sitemapRequest('deep.xml', xml)).rejects.toThrow('more than 256 deep');
});
