import { expect, test } from 'vitest';
import { reportOf, temporaryFolder } from '../support/command-line';
import { launch } from '../support/extension';
import { article, file, html, links, redirect, serve, status, times } from '../support/web';

const far = (path, name = 'far') => `http://${name}.example.org:PORT${path}`;
const find = (report, end) => report.links.find(({ url }) => url.endsWith(end));

test('a chain keeps every hop, and each healthy address is requested once', async () => {
  await using web = await serve({
    '/': article(
      links(
        '/old#kept',
        '/older',
        '/new',
        '/new#lost',
        '/loop',
        '/stub',
        '/header',
        '/untold',
        '/count/60',
        'tel:1',
        'http://a b/',
      ),
    ),
    '/older': redirect('/old', 308),
    '/old': redirect('new', 301, { 'set-cookie': 'secret=1' }),
    '/new': article('<p id="kept">'),
    '/loop': redirect('/loop'),
    '/stub': html('<meta http-equiv="refresh" content="0;url=/new">'),
    '/header': html('', 200, { refresh: '0; url=/nothing' }),
    '/untold': status(301),
    '/count/*': ({ url }) => redirect(`/count/${Number(url.split('/')[2]) - 1}`),
  });
  const report = await reportOf(['crawl', web.url()]);
  expect(report.reasons).toMatchObject({
    '/old#kept': 'moved',
    '/older': 'moved',
    '/new#lost': 'missing-fragment',
    '/loop': 'too-many-redirects',
    '/stub': 'redirected',
    '/header': 'not-found',
    '/untold': 'bad-redirect',
    '/count/60': 'too-many-redirects',
    'tel:1': 'unsupported-scheme',
  });
  expect(find(report, 'a b/').reason).toBe('invalid-url');
  expect(find(report, '/older').chain.map((hop) => [hop.url, hop.status, hop.redirected])).toEqual([
    [web.url('/older'), 308, true],
    [web.url('/old'), 301, true],
    [web.url('/new'), 200, false],
  ]);
  expect(find(report, '/old#kept').replacement).toBe(web.url('/new#kept'));
  expect(find(report, '/count/60').chain).toHaveLength(50);
  expect(report.stdout).not.toContain('secret=1');
  expect(['/', '/old', '/new'].map((path) => web.requests(path).length)).toEqual([1, 1, 1]);
});

test('live links are not called dead', async () => {
  let failures = 0;
  let drops = 0;
  let since = 0;
  const byGetOnly = (forHead) => (request) => (request.method === 'HEAD' ? forHead : file('image/png'));
  await using web = await serve({
    '/': article(
      `${links(
        far('/nav'),
        far('/nav.pdf'),
        far('/wall'),
        far('/staff'),
        far('/private'),
        far('/dropped'),
        far('/later', 'busy'),
        far('/never', 'shut'),
        'http://far.example.org:25/',
        ...times(4, (i) => far(`/app?id=${i}`, 'shaky')),
      )}<img src="${far('/a.png', 'a')}"><img src="${far('/b.png', 'b')}"><img src="/plain.png">`,
    ),
    '/nav*': ({ headers }) => (headers.accept.startsWith('text/html') ? article() : status(404)),
    '/wall': status(404, { 'cf-mitigated': 'challenge' }),
    '/staff': status(401, { 'www-authenticate': 'Basic' }),
    '/private': redirect('/login?next=private'),
    '/login*': html('<title>Log in</title><form><input name="u"><input type="password"></form>'),
    '/dropped': (request) => (drops++ < 2 ? void request.socket.destroy() : article()),
    '/later': () => {
      since ||= Date.now();
      return Date.now() - since < 900 ? status(429, { 'retry-after': '1' }) : article();
    },
    '/never': status(429, { 'retry-after': '3600' }),
    '/app*': () => (failures++ < 4 ? status(503) : article()),
    '/a.png': byGetOnly(status(404)),
    '/b.png': byGetOnly(redirect('/nothing')),
    '/plain.png': file('image/png'),
  });
  const report = await reportOf(['crawl', web.url()]);
  expect(report.reasons).toMatchObject({
    '/nav': 'reachable',
    '/nav.pdf': 'reachable',
    '/wall': 'bot-wall',
    '/staff': 'login-required',
    '/private': 'login-required',
    '/dropped': 'reachable',
    '/later': 'reachable',
    '/never': 'rate-limited',
    '/a.png': 'reachable',
    '/b.png': 'reachable',
    '/app?id=0': 'reachable',
    '/app?id=3': 'reachable',
  });
  expect(find(report, ':25/').reason).toBe('blocked-by-browser');
  expect(web.requests('/later')).toHaveLength(2);
  expect(web.requests('/plain.png').map(({ method }) => method)).toEqual(['HEAD']);
  expect(report.code).toBe(0);
});

// The command line turns this off in its own browser.
test('a path that Chromium holds back after errors is waited for', async () => {
  let failures = 0;
  await using web = await serve({
    '/': article(links(...times(8, (i) => far(`/app?id=${i}`)))),
    '/app*': () => (failures++ < 6 ? status(503) : article()),
  });
  await using extension = await launch();
  const run = await extension.ended(await extension.send('startRun', { kind: 'crawl', title: '', start: web.url() }));
  expect(run.counts).toMatchObject({ ok: 9, unknown: 0 });
});

test('pages that only pretend to work are suspect, and probes are few', async () => {
  const excuse = ({ url }) =>
    html(
      `<title>Oho</title><h1>Oho!</h1><p>Täällä ei ole mitään osoitteessa ${url}. Kokeile hakua tai palaa etusivulle.</p>`,
    );
  await using web = await serve({
    'site.example.com/': article(
      links(
        '/long',
        far('/p/a', 'soft'),
        far('/p/b', 'soft'),
        far('/p/short', 'soft'),
        far('/view.php?id=2', 'query'),
        far('/2009/trip', 'home'),
        far('/x', 'short'),
        far('/', 'gone'),
      ),
    ),
    '/long': article(),
    '/p/short': html('<title>Contact</title><h1>Contact</h1><p>Ring the bell twice.</p>'),
    'soft.example.org/p/a': excuse,
    'soft.example.org/p/b': excuse,
    'soft.example.org/p/l*': excuse,
    '/view.php*': excuse,
    'home.example.org/2*': redirect('/', 301),
    'home.example.org/': article(),
    'short.example.org/x': redirect(far('/', 'home'), 301),
  });
  const report = await reportOf(['crawl', web.url()]);
  expect(report.reasons).toMatchObject({
    '/p/a': 'soft-404',
    '/p/b': 'soft-404',
    '/p/short': 'reachable',
    '/view.php?id=2': 'soft-404',
    '/2009/trip': 'sent-to-home',
    '/x': 'moved',
  });
  expect(find(report, `gone.example.org:${web.port}/`).reason).toBe('dns');
  const probes = web.log.filter(({ path }) => path.includes('linksweep')).map(({ host }) => host);
  expect(probes.toSorted()).toEqual(['short.example.org', 'soft.example.org']);
});

test('depth is the shortest way from the start, whichever is found first', async () => {
  await using web = await serve({
    '/': article(links('/slow', '/a')),
    '/slow': { ...article(links('/c')), delay: 400 },
    '/a': article(links('/b')),
    '/b': article(links('/c')),
    '/c': article(links('/d')),
    '/d': article(links('/e', '/a#nowhere')),
  });
  const { reasons } = await reportOf(['crawl', web.url(), '--depth', '3']);
  expect(reasons).toMatchObject({ '/d': 'reachable', '/e': 'depth', '/a#nowhere': 'missing-fragment' });
  expect(web.requests('/e')).toEqual([]);
});

test("a crawl's origin is where its start lands", async () => {
  await using web = await serve({
    'old.example.org/': redirect('http://site.example.com:PORT/docs/', 301),
    '/docs/': article(links('a')),
    '/docs/a': article(links('b')),
  });
  const report = await reportOf(['crawl', web.url('/', 'old.example.org')]);
  expect(report.reasons).toMatchObject({ '/docs/a': 'reachable', '/docs/b': 'not-found' });
  expect(web.log.filter(({ host }) => host === 'old.example.org')).toHaveLength(1);
});

test('a page over the size limit is marked, and the run goes on', async () => {
  await using web = await serve({
    '/': article(links('/huge#end', `/${'x'.repeat(40_000)}`)),
    '/huge': html(`${article(links('/first')).body}<!--${' '.repeat(34 * 2 ** 20)}--><p id="end">`),
    '/first': article(),
  });
  const report = await reportOf(['crawl', web.url()]);
  expect(report.reasons).toMatchObject({ '/huge#end': 'too-large', '/first': 'reachable' });
  expect(find(report, 'xxx').reason).toBe('too-large');
  expect(find(report, '/huge#end').notes).toContain('partial');
});

test('files are checked when the user names them', async () => {
  using folder = temporaryFolder();
  const there = folder.write('there.html', '<p>');
  const report = await reportOf([
    'check',
    `file://${there}`,
    `file://${folder.root}/`,
    `file://${folder.path('lost.html')}`,
  ]);
  expect(report.links.map(({ reason }) => reason)).toEqual(['reachable', 'reachable', 'not-found']);
});
