import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { type Firefox, hasFirefox, launchFirefox } from '../support/firefox';
import { article, file, html, links, redirect, serve, status, times } from '../support/web';

const far = (path) => `http://far.example.org:PORT${path}`;
const SIGN_IN = { ...article(), headers: { 'set-cookie': 'sid=1; Path=/; HttpOnly; SameSite=Strict' } };

describe.skipIf(!hasFirefox)('checking links in Firefox', () => {
  let firefox: Firefox;
  beforeAll(async () => {
    firefox = await launchFirefox();
  });
  afterAll(() => firefox.close());
  afterEach(async () => {
    await firefox.inWindow(() => Services.cookies.removeAll());
    expect(await firefox.dialogs()).toEqual([]);
    expect((await firefox.peers()).filter((host) => !['127.0.0.1', '::1'].includes(host))).toEqual([]);
  });

  const visit = async (url: string) => (await firefox.open(url)).close();
  const cookies = () =>
    firefox.inside.evaluate(async () =>
      (await browser.cookies.getAll({})).map(({ name, value }) => `${name}=${value}`),
    );

  test('a crawl follows chains on a host that has only http:', async () => {
    const rawRedirect = (location: string, encoding: BufferEncoding) => (request) =>
      void request.socket.end(`HTTP/1.1 301 Moved\r\nLocation: ${location}\r\nConnection: close\r\n\r\n`, encoding);
    const expected = {
      '/older': 'moved',
      '/new#lost': 'missing-fragment',
      '/loop': 'too-many-redirects',
      '/untold': 'bad-redirect',
      '/mail': 'unsupported-scheme',
      '/stub': 'redirected',
      '/utf-8': 'moved',
      '/latin-1': 'moved',
      '/nothing': 'not-found',
    };
    await using web = await serve({
      '/': article(links(...Object.keys(expected))),
      '/older': redirect('/old', 308),
      '/old': redirect('new', 301),
      '/new': article(),
      '/loop': redirect('/loop'),
      '/untold': status(301),
      '/mail': redirect('mailto:ann@example.com'),
      '/stub': html('<meta http-equiv="refresh" content="0;url=/new">'),
      '/utf-8': rawRedirect('/café', 'utf8'),
      '/caf%C3%A9': article(),
      '/latin-1': rawRedirect('/thé', 'latin1'),
      '/th%E9': article(),
    });
    const run = await firefox.crawl(web.url());
    expect(run).toMatchObject({ state: 'done', reasons: expected });
    expect(run.links['/older'].chain).toHaveLength(3);
    expect(run.links['/older'].replacement).toBe(web.url('/new'));
    expect(web.requests('/new')).toHaveLength(1);
  });

  test('only a name that does not resolve is a dead host', async () => {
    const closed = await serve();
    await closed.close();
    const expected = {
      'http://gone.example.org/': 'dns',
      // Firefox says the same of a live host to which we have no route.
      [closed.url('/', 'other.example.net')]: 'network-error',
      'http://far.example.org:25/': 'blocked-by-browser',
      '/dropped': 'network-error',
    };
    await using web = await serve({
      '/': article(links(...Object.keys(expected))),
      '/dropped': (request) => void request.socket.destroy(),
    });
    expect((await firefox.crawl(web.url(), { retries: 0 })).reasons).toMatchObject(expected);
  });

  test('HTTPS-First keeps no check from a host that has only http:', async () => {
    const closed = await serve();
    await closed.close();
    await using web = await serve({
      '/': html(
        `<title>App</title>${links('/plain')}<script>document.write('<a href="/bu' + 'ilt">Next</a>')</script>`,
      ),
      '/*': () => article(),
    });
    // It acts on the default ports alone.
    await using _ports = await firefox.prefer('network.socket.forcePort', `80=${web.port};443=${closed.port}`);
    const start = 'http://www.site.example.com/';
    expect((await firefox.crawl(start)).reasons['/plain']).toBe('reachable');
    // A tab gets there once Firefox has seen https: fail.
    await visit(start);
    expect((await firefox.crawl(start, { render: true, depth: 0 })).reasons).toHaveProperty(['/built']);
  });

  test('first-party isolation does not stop a crawl', async () => {
    await using web = await serve({ '/': article() });
    await using _isolation = await firefox.prefer('privacy.firstparty.isolate', true);
    expect(await firefox.crawl(web.url())).toMatchObject({ state: 'done', counts: { ok: 1 } });
  });

  test('HTTPS-Only mode makes no link dead', async () => {
    await using web = await serve({ '/': article(links(far('/plain'))), '/plain': article() });
    await using _mode = await firefox.prefer('dom.security.https_only_mode', true);
    const run = await firefox.crawl(web.url('/', 'localhost'), { retries: 0 });
    expect(run).toMatchObject({ state: 'done', reasons: { '/plain': 'network-error' } });
  });

  test('actions, private addresses and files get no request, on any hop', async () => {
    await using web = await serve({
      '/': article(
        links('/logout', '/go', '/notes/1/delete', 'http://127.0.0.1:PORT/router', '/bounce', 'file:///none'),
      ),
      '/go': redirect('/session/sign_out'),
      '/bounce': redirect('http://localhost:PORT/router'),
    });
    await firefox.signIn(web.url());
    expect((await firefox.crawl(web.url())).counts).toMatchObject({ ok: 1, skipped: 6 });
    expect(web.log.filter(({ path }) => /out|delete|router/.test(path))).toEqual([]);
  });

  test("a tab's login goes to the site while a chain has not left it, and to listed sites", async () => {
    await using web = await serve({
      '/enter': SIGN_IN,
      '/': article(links('/inside', '/out', far('/back'), far('/account'), 'http://other.example.net:PORT/listed')),
      '/out': redirect(far('/second'), 302),
      '/second': { ...article(), headers: { 'set-cookie': 'sid=replaced; Path=/' } },
      '/back': redirect('http://site.example.com:PORT/returned'),
      '/*': () => article(),
    });
    for (const host of ['site.example.com', 'far.example.org', 'other.example.net'])
      await visit(web.url('/enter', host));
    await firefox.crawl(web.url(), { loginSites: [web.url('/', 'other.example.net')] });
    const log = web.log.filter(({ path }) => !/enter|favicon|linksweep/.test(path));
    const withCookies = log.filter(({ headers }) => headers.cookie).map(({ path }) => path);
    expect(new Set(withCookies)).toEqual(new Set(['/', '/inside', '/listed', '/out']));
    expect(log.map(({ path }) => path)).toEqual(expect.arrayContaining(['/second', '/returned', '/account']));
    expect(log.filter(({ headers }) => headers.referer)).toEqual([]);
    expect(await cookies()).toEqual(['sid=1', 'sid=1', 'sid=1']);
  });

  // Only a secure origin, such as localhost, is obeyed.
  test.each([true, false])('Clear-Site-Data on our requests clears nothing (with cookies: %s)', async (login) => {
    const clears = { 'clear-site-data': '"cookies", "storage"' };
    await using web = await serve({
      '/enter': SIGN_IN,
      '/': article(links('/page', '/hop', '/lost')),
      '/page': { ...article(), headers: clears },
      '/hop': redirect('/after', 302, clears),
      '/lost': status(404, clears),
      '/after': article(),
    });
    await using tab = await firefox.open(web.url('/enter', 'localhost'));
    await tab.evaluate(() => localStorage.setItem('draft', 'kept'));
    await firefox.crawl(web.url('/', 'localhost'), { login });
    expect(web.requests('/after').at(-1).headers.cookie).toBe(login ? 'sid=1' : undefined);
    expect(await cookies()).toEqual(['sid=1']);
    expect(await tab.evaluate(() => localStorage.getItem('draft'))).toBe('kept');

    // The user's own visits still obey it.
    await visit(web.url('/page', 'localhost'));
    await expect.poll(cookies).toEqual([]);
  });

  test('a 401 opens no dialog', async () => {
    await using web = await serve({
      '/': article(links('/staff', far('/members'))),
      '/*': status(401, { 'www-authenticate': 'Basic realm="staff"' }),
    });
    const { reasons } = await firefox.crawl(web.url());
    expect(reasons).toMatchObject({ '/staff': 'login-required', '/members': 'login-required' });
  });

  test('the User-Agent setting holds for our requests alone', async () => {
    await using web = await serve({ '/': article(links('/held')), '/held': () => undefined, '/own': article() });
    const start = web.url();
    const runId = await firefox.send('startRun', {
      kind: 'crawl',
      title: '',
      start,
      settings: { userAgent: 'Sweeper/1' },
    });
    await expect.poll(() => web.requests('/held')).toHaveLength(1);
    await visit(web.url('/own'));
    await firefox.send('stopRun', runId);
    const agents = ['/', '/held', '/own'].map((path) => web.requests(path)[0].headers['user-agent']);
    expect(agents).toEqual(['Sweeper/1', 'Sweeper/1', expect.stringContaining('Firefox')]);
  });

  test('a second look reads what scripts build, and lets them do no harm', async () => {
    const script = `
      fetch('/logout'); fetch('/post', { method: 'POST' }); fetch('/forget'); fetch('/staff');
      setTimeout(() => open('/popup')); setTimeout(() => alert('Hello'));
      fetch('/api').then((answer) => answer.text()).then((path) => { app.innerHTML = '<a href="' + path + '">Next</a>' })`;
    await using web = await serve({
      '/enter': SIGN_IN,
      '/': html(`<!doctype html><title>App</title><div id="app"></div><script>${script}</script>`),
      '/forget': { headers: { 'clear-site-data': '"cookies"' } },
      '/staff': status(401, { 'www-authenticate': 'Basic realm="staff"' }),
      '/api': file('text/plain', '/built'),
      '/built': article(),
    });
    await visit(web.url('/enter', 'localhost'));
    const run = await firefox.crawl(web.url('/', 'localhost'), { render: true, depth: 1 });
    expect(run.reasons['/built']).toBe('reachable');
    expect(['/logout', '/post', '/popup'].flatMap((path) => web.requests(path))).toEqual([]);
    expect(await cookies()).toEqual(['sid=1']);
    expect(await firefox.inside.evaluate(() => browser.tabs.query({ muted: true }))).toEqual([]);
  });

  test('a crawl goes on by itself after the background was stopped', async () => {
    const paths = times(30, (index) => `/p/${index}`);
    await using web = await serve({
      '/': article(links(...paths, '/held')),
      '/held': () => undefined,
      '/p/*': () => article(),
    });
    const runId = await firefox.send('startRun', { kind: 'crawl', title: '', start: web.url() });
    await expect.poll(() => web.requests('/held')).toHaveLength(1);
    web.routes['/held'] = article();
    await firefox.stopBackground();
    expect(await firefox.resultOf(runId)).toMatchObject({ state: 'done', counts: { ok: 32, unknown: 0, pending: 0 } });
    expect(web.requests('/held')).toHaveLength(2);
  });
});
