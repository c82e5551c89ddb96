import { execSync } from 'node:child_process';
import { EventEmitter, once } from 'node:events';
import net from 'node:net';
import { pipeline } from 'node:stream';
import tls from 'node:tls';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { unpackLinks } from '../../lib/db/packing';
import { type Extension, launch } from '../support/extension';
import { table } from '../support/tables';
import { article, file, links, redirect, serve, status, times } from '../support/web';

let extension: Extension;
beforeAll(async () => {
  extension = await launch({ args: ['--ignore-certificate-errors'] });
});
afterAll(() => extension.close());

const FAR = 'http://far.example.org:PORT';

/** Crawls a web of its own. Links are named by path, and those of other hosts as `far/path`. */
async function crawl(routes, settings, { start = '/', ...request } = {}) {
  const web = await serve(routes);
  onTestFinished(web.close);
  const id = await extension.send('startRun', {
    kind: 'crawl',
    title: '',
    start: web.url(start),
    settings: typeof settings === 'function' ? settings(web) : settings,
    ...request,
  });
  const read = async () => {
    await extension.ended(id);
    const rows = (await table(extension, 'links')).filter(({ runId }) => runId === id);
    const named = rows
      .flatMap(({ packed }) => unpackLinks(packed))
      .map((link) => [link.url.replace(/^http:\/\/(?:site|(\w+))\.example\.\w+:\d+/, '$1'), link]);
    return {
      link: Object.fromEntries(named),
      reasons: Object.fromEntries(named.map(([name, { reason }]) => [name, reason])),
    };
  };
  return { web, id, read, ...(await read()) };
}

const page = (...urls) => article(links(...urls));

describe('scope', () => {
  const chain = { '/': page('/1'), '/1': page('/2'), '/2': page('/3'), '/3': page('/4') };
  const folders = { '/docs/': page('/docs/a', '/blog/'), '/docs/a': page('/docs/b'), '/blog/': page('/blog/b') };

  test('depth, also from the user’s defaults', async () => {
    await extension.inside.evaluate(() => chrome.storage.local.set({ settings: { depth: 1 } }));
    const [mine, overridden] = [await crawl(chain, {}), await crawl(chain, { depth: null })];
    await extension.inside.evaluate(() => chrome.storage.local.remove('settings'));
    expect(mine.web.requests('/3')).toEqual([]);
    expect(mine.reasons['/1']).toBe('reachable');
    expect(overridden.reasons['/4']).toBe('not-found');
  });

  test('page limit', async () => {
    const { id, web } = await crawl(chain, { pageLimit: 2 });
    expect((await extension.run(id)).pages).toBe(2);
    expect(web.requests('/3')).toEqual([]);
  });

  test('staying under the start folder', async () => {
    const { reasons } = await crawl(folders, { goUp: false }, { start: '/docs/' });
    expect(reasons).toEqual({
      '/docs/': 'reachable',
      '/docs/a': 'reachable',
      '/docs/b': 'not-found',
      '/blog/': 'reachable',
    });
  });

  test('prefix', async () => {
    const { link } = await crawl(folders, (web) => ({ prefix: web.url('/docs/') }), { start: '/docs/' });
    expect(
      Object.entries(link)
        .map(([name, { internal }]) => [name, internal])
        .sort(),
    ).toEqual([
      ['/blog/', false],
      ['/docs/', true],
      ['/docs/a', true],
      ['/docs/b', true],
    ]);
  });

  test('other sites’ pages, without cookies and within their robots.txt', async () => {
    await extension.context.addCookies([{ name: 'far', value: '1', domain: 'far.example.org', path: '/' }]);
    const { reasons, web } = await crawl(
      {
        '/': page(`${FAR}/open`, `${FAR}/closed`),
        'far.example.org/robots.txt': file('text/plain', 'User-agent: *\nDisallow: /closed'),
        '/open': page('/second'),
        '/closed': page('/hidden'),
        '/second': page('/third'),
      },
      { externalDepth: 1 },
    );
    expect(Object.keys(reasons).sort()).toEqual(['/', 'far/closed', 'far/open', 'far/second']);
    expect(web.log.filter(({ headers }) => headers.cookie?.includes('far'))).toEqual([]);
  });

  test('the site’s own robots.txt counts only when asked for', async () => {
    const routes = { ...chain, '/robots.txt': file('text/plain', 'User-agent: *\nDisallow: /2') };
    expect((await crawl(routes, {})).reasons['/2']).toBe('reachable');
    const { reasons, web } = await crawl(routes, { robots: true });
    expect([reasons['/2'], web.requests('/2')]).toEqual(['robots', []]);
  });

  test('sitemap', async () => {
    const sitemap =
      '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"><url><loc>http://site.example.com:PORT/orphan</loc></url></urlset>';
    const routes = { '/': page(), '/sitemap.xml': file('application/xml', sitemap), '/orphan': page('/lost') };
    expect((await crawl(routes, { sitemap: true })).reasons).toMatchObject({
      '/orphan': 'reachable',
      '/lost': 'not-found',
    });
    expect((await crawl({ '/': page() }, { sitemap: true })).reasons).toEqual({ '/': 'reachable' });
  });

  test('content types', async () => {
    const routes = {
      '/': article(`<link rel=stylesheet href=/a.css>${links('/feed.xml')}`),
      '/a.css': file('text/css', 'p { background: url(/from-css.png) }'),
      '/feed.xml': file(
        'application/rss+xml',
        '<rss><channel><item><link>http://site.example.com:PORT/from-feed</link></item></channel></rss>',
      ),
    };
    const found = async (settings) =>
      Object.keys((await crawl(routes, settings)).reasons).filter((name) => name.startsWith('/from'));
    expect(await found({})).toEqual(['/from-css.png']);
    expect(await found({ parse: ['html', 'xml'] })).toEqual(['/from-feed']);
  });

  test('schemes', async () => {
    const { reasons } = await crawl({ '/': page('https://gone.example.org/') }, { schemes: ['http'] });
    expect(reasons['https://gone.example.org/']).toBe('unsupported-scheme');
  });

  test('skip rules, also behind a redirect', async () => {
    const skip = [
      { match: 'prefix', pattern: '/old/' },
      { match: 'suffix', pattern: '.zip', effect: 'no-request' },
      { match: 'exact', pattern: '/one', effect: 'no-request' },
      { match: 'regex', pattern: '(a+)+$', effect: 'no-request' },
    ];
    const slow = `/${'a'.repeat(60)}b`;
    const routes = {
      '/': page('/old/', '/x.ZIP?v=1', '/one', '/aaa', slow, '/hop'),
      '/old/': page('/deep'),
      '/hop': redirect('/y.zip'),
    };
    const { reasons, web } = await crawl(routes, { skip });
    expect(reasons).toEqual({
      '/': 'reachable',
      '/old/': 'reachable',
      '/x.ZIP?v=1': 'rule',
      '/one': 'rule',
      '/aaa': 'rule',
      [slow]: 'not-found',
      '/hop': 'rule',
    });
    expect(web.log.filter(({ path }) => /zip|one|aaa$/i.test(path))).toEqual([]);
  });
});

describe('requests', () => {
  /** A page with twelve images that count how many of them are asked for at once. */
  function counting(hostOf) {
    const seen = { open: 0, most: 0 };
    const image = (_, response) => {
      seen.most = Math.max(seen.most, ++seen.open);
      setTimeout(() => {
        seen.open--;
        response.writeHead(200, { 'content-type': 'image/png' }).end();
      }, 15);
    };
    return [{ '/': page(...times(12, (index) => `${hostOf(index)}/i/${index}.png`)), '/i/*': image }, seen];
  }

  test.each([
    [{ concurrency: 2 }, (index) => `http://h${index}.example.org:PORT`],
    [{ perHost: 2 }, () => ''],
  ])('%j', async (settings, hostOf) => {
    const [routes, seen] = counting(hostOf);
    await crawl(routes, settings);
    expect([1, 2]).toContain(seen.most);
  });

  test('delay', async () => {
    const started = Date.now();
    const { web } = await crawl({ '/': page('/a', '/b', '/c'), '/*': article() }, { delay: 0.2 });
    expect(web.log.at(-1).at - started).toBeGreaterThanOrEqual(590);
  });

  test('timeout and retries', async () => {
    const routes = { '/': page('/fails', `${FAR}/hangs`), '/fails': status(500), '/hangs': () => undefined };
    const single = await crawl(routes, { retries: 0, timeout: 1.5 });
    expect(single.reasons).toMatchObject({ '/fails': 'server-error', 'far/hangs': 'timeout' });
    const twice = await crawl({ ...routes, '/hangs': article() }, { retries: 1 });
    expect([single, twice].map(({ web }) => web.requests('/fails').length)).toEqual([1, 2]);
  });

  test('method', async () => {
    const routes = { '/': article('<img src=/a.png>'), '/a.png': file('image/png') };
    const methods = async (method) =>
      (await crawl(routes, { method })).web.requests('/a.png').map((each) => each.method);
    expect([await methods('head'), await methods('get')]).toEqual([['HEAD'], ['GET']]);
  });

  test('User-Agent, on our requests alone', async () => {
    const held = new EventEmitter();
    const routes = {
      '/': page(`${FAR}/hold`),
      '/hold': (request, response) => void held.emit('request', request, response),
      '/tab': article(),
    };
    const crawling = crawl(routes, { userAgent: 'Sweeper/1' });
    const [request, response] = await once(held, 'request');
    const tab = await extension.context.newPage();
    await tab.goto(`http://${request.headers.host}/tab`);
    await tab.close();
    response.end('Here');
    const { web } = await crawling;
    const agents = ['/', '/hold', '/tab'].map((path) => web.requests(path)[0].headers['user-agent']);
    expect(agents).toEqual(['Sweeper/1', 'Sweeper/1', expect.stringContaining('Mozilla')]);
    expect((await crawl({ '/': page() }, {})).web.log[0].headers['user-agent']).toContain('Mozilla');
  });

  test.each([
    ['followInternal', '/hop', 'far/hop'],
    ['followExternal', 'far/hop', '/hop'],
  ])('%s off', async (setting, stopped, followed) => {
    const routes = { '/': page('/hop', `${FAR}/hop`), '/hop': redirect('/there', 301), '/there': article() };
    const { link, web } = await crawl(routes, { [setting]: false });
    expect(link[stopped]).toMatchObject({ reason: 'redirect-not-followed', status: 301 });
    expect(link[followed].reason).toBe('moved');
    expect(web.requests('/there')).toHaveLength(1);
  });

  test.each([
    [{}, ['site']],
    [{ login: false }, []],
    [(web) => ({ loginSites: [web.url('/', 'far.example.org')] }), ['far', 'site']],
    [(web) => ({ login: false, loginSites: [web.url('/', 'far.example.org')] }), []],
  ])('who gets cookies: %#', async (settings, hosts) => {
    const domains = ['site.example.com', 'far.example.org', 'third.example.net'];
    await extension.context.addCookies(domains.map((domain) => ({ name: 'login', value: '1', domain, path: '/' })));
    const { web } = await crawl(
      { '/': page(`${FAR}/a`, 'http://third.example.net:PORT/a'), '/a': article() },
      settings,
    );
    const got = web.log.filter(({ headers }) => headers.cookie).map(({ host }) => host.split('.')[0]);
    expect([...new Set(got)].sort()).toEqual(hosts);
  });

  test('secret headers stay with the start’s origin, wherever it redirects', async () => {
    const routes = { '/': page('/in', '/out'), '/in': article(), '/out': redirect(`${FAR}/in`) };
    for (const [start, paths] of [
      ['/', ['/', '/in', '/out']],
      ['/out', ['/out']],
    ]) {
      const { web } = await crawl(routes, { login: start !== '/' }, { start, secretHeaders: { 'x-token': 'hush' } });
      const got = web.log.filter(({ headers }) => headers['x-token']);
      expect(got.filter(({ host }) => host !== 'site.example.com')).toEqual([]);
      expect(got.map(({ path }) => path)).toEqual(expect.arrayContaining(paths));
    }
  });
});

test('https notes', async () => {
  const key = 'openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -subj /CN=test -keyout -';
  const pem = execSync(key, { stdio: 'pipe' });
  await using plain = await serve({ '/a': article() });
  // One port for both schemes: a TLS handshake starts with the byte 22.
  const both = net.createServer(async (socket) => {
    socket.on('error', () => socket.destroy());
    await new Promise((done) => socket.once('readable', done));
    const first = socket.read();
    if (!first) return;
    socket.unshift(first);
    const client = first[0] === 22 ? new tls.TLSSocket(socket, { isServer: true, key: pem, cert: pem }) : socket;
    pipeline(client, net.connect(plain.port, '127.0.0.1'), client, () => socket.destroy());
  });
  await once(both.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void both.close());
  const twin = `://both.example.org:${both.address().port}/a`;
  const routes = { '/': page(`http${twin}`, `${FAR}/a`), '/a': article() };
  expect((await crawl(routes, {})).reasons['both/a']).toBe('reachable');
  const { link } = await crawl(routes, { httpsNotes: true });
  expect(link['both/a']).toMatchObject({ reason: 'https-available', replacement: `https${twin}` });
  expect(link['far/a'].reason).toBe('reachable');
});

test('two phases: other sites’ links are checked later, without another walk', async () => {
  const routes = { '/': page(`${FAR}/a`, `${FAR}/b`), '/a': article() };
  const { id, link, reasons, web, read } = await crawl(routes, { external: false });
  expect(reasons).toEqual({ '/': 'reachable', 'far/a': 'not-checked', 'far/b': 'not-checked' });
  await extension.send('recheck', { runId: id, linkIds: [link['far/b'].id], how: 'again' });
  expect((await read()).reasons).toEqual({ ...reasons, 'far/b': 'not-found' });
  expect(web.requests('/', 'site.example.com')).toHaveLength(1);
});
