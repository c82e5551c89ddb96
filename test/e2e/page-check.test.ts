import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Extension, launch } from '../support/extension';
import { violations } from '../support/screens';
import { drawn, linksOfRun, openPopup, openTab, signs } from '../support/tabs';
import { article, file, html, links, serve, status, type Web } from '../support/web';

let extension: Extension;
let web: Web;

beforeAll(async () => {
  web = await serve({ '/fine*': article(), '/denied': status(403) });
  extension = await launch();
});
afterAll(() => Promise.all([extension.close(), web.close()]));

const badge = (tabId: number) => extension.inside.evaluate((id) => chrome.action.getBadgeText({ tabId: id }), tabId);

async function check(tabId: number) {
  const runId = await extension.send('checkTab', tabId);
  await extension.ended(runId);
  return runId;
}

/** A route that answers when the test says so. */
function held(path: string, code: number) {
  let open = false;
  const waiting = [];
  web.routes[path] = (_, response) => (open ? status(code) : void waiting.push(response));
  return () => {
    open = true;
    for (const response of waiting) response.writeHead(code).end();
  };
}

test('collects what scripts, frames, shadow roots and styles hold', async () => {
  web.routes['far.example.org/frame'] = article(links('framed'));
  web.routes['/all'] = article(`
    <div id="host"></div><a href="#made">down</a><a href="#nowhere">down</a><a href="/leave">Sign out</a>
    <form><input name="getAttribute"><input name="shadowRoot"><input name="localName"></form>
    <iframe src="http://far.example.org:PORT/frame"></iframe><iframe id="blank"></iframe>
    <iframe sandbox srcdoc="<a href='/srcdoc'>s</a>"></iframe><p style="background: url(/inline.png)"><style></style>
    <iframe loading="lazy" style="margin-top: 20000px" src="/fine-lazy"></iframe>
    <script>
      document.body.insertAdjacentHTML('beforeend', '<a id="made" href="/made">m</a>');
      host.attachShadow({ mode: 'open' }).innerHTML = '<a href="/shadow">s</a>';
      blank.contentDocument.body.innerHTML = '<a href="/blank">b</a>';
      document.styleSheets[0].insertRule('q { background: url(/inserted.png) }');
      const sheet = new CSSStyleSheet();
      sheet.replaceSync('q { background: url(/constructed.png) }');
      host.shadowRoot.adoptedStyleSheets = [sheet];
    </script>`);
  await using tab = await openTab(extension, web.url('/all'));
  const found = await linksOfRun(extension, await check(tab.tabId));

  const missing = ['/made', '/shadow', '/blank', '/srcdoc', '/inline.png', '/inserted.png', '/constructed.png'];
  for (const path of missing)
    expect(found[web.url(path)], path).toEqual({ reason: 'not-found', on: [web.url('/all')] });
  expect(found[web.url('/framed', 'far.example.org')].on).toEqual([web.url('/frame', 'far.example.org')]);
  expect(found[web.url('/all#made')].reason).toBe('reachable');
  expect(found[web.url('/all#nowhere')].reason).toBe('missing-fragment');
  expect(found[web.url('/leave')].reason).toBe('action-link');
  expect(web.requests('/leave')).toEqual([]);
});

test('marks links without touching the page, explains them, and clears them', async () => {
  const hostile = '<style nonce="n">div { display: none !important; margin: 50px !important }</style>';
  web.routes['/strict'] = {
    ...article(hostile + links('/fine', '/missing', '/fine#nowhere', '/denied', '/logout')),
    headers: {
      'content-security-policy': "default-src 'none'; style-src 'nonce-n'; require-trusted-types-for 'script'",
    },
  };
  await using tab = await openTab(extension, web.url('/strict'));
  const { page, tabId } = tab;
  const layout = () =>
    page.evaluate(() => ({
      body: document.body.outerHTML,
      boxes: [...document.querySelectorAll('body *')].map((element) => JSON.stringify(element.getBoundingClientRect())),
      size: [document.documentElement.scrollWidth, document.documentElement.scrollHeight],
    }));
  const before = await layout();
  await check(tabId);

  await expect.poll(() => signs(page)).toBe('!?–✕');
  await expect.poll(() => badge(tabId)).toBe('2');
  expect(await layout()).toEqual(before);
  const tip = async () => (await drawn(page)).find(({ role }) => role === 'tooltip')?.text;
  await page.hover('a[href="/missing"]');
  await expect.poll(tip).toContain('Not found (404)');
  await page.focus('a[href="/denied"]');
  await expect.poll(tip).toContain('Access denied');
  await page.locator('a[href="/missing"]').evaluate((link) => link.setAttribute('href', '/reused'));
  await expect.poll(() => signs(page)).toBe('!?–');

  await extension.send('clearMarks', tabId);
  expect(await page.locator('html > div').count()).toBe(0);
  expect(await badge(tabId)).toBe('');
});

test('an ignored link is neither marked nor counted', async () => {
  web.routes['/tolerant'] = article(links('/missing', '/known'));
  await extension.inside.evaluate(async (url) => {
    const opening = indexedDB.open('linksweep');
    await new Promise((done) => opening.addEventListener('success', done));
    opening.result.transaction('ignored', 'readwrite').objectStore('ignored').put({ url, at: 0 });
    opening.result.close();
  }, web.url('/known'));
  await using tab = await openTab(extension, web.url('/tolerant'));
  await check(tab.tabId);
  const title = () => extension.inside.evaluate((tabId) => chrome.action.getTitle({ tabId }), tab.tabId);
  await expect.poll(title).toBe('Linksweep: 1 broken');
  await expect.poll(() => signs(tab.page)).toBe('✕');
});

test('marks arrive one by one, also after the worker was killed', async () => {
  const answer = held('/late', 404);
  web.routes['/waiting'] = article(links('/missing', '/late'));
  await using tab = await openTab(extension, web.url('/waiting'));
  const runId = await extension.send('checkTab', tab.tabId);
  await expect.poll(() => signs(tab.page)).toBe('✕');

  await extension.killWorker();
  answer();
  await extension.send('resumeRun', runId);
  await expect.poll(() => signs(tab.page)).toBe('✕✕');
  await expect.poll(() => badge(tab.tabId)).toBe('2');
});

test.each(['is closed', 'navigates'])('a check ends undisturbed when its tab %s', async (fault) => {
  const path = `/late-${fault.length}`;
  const answer = held(path, 404);
  web.routes['/leaving'] = web.routes['/next'] = article(links('/fine', path));
  await using tab = await openTab(extension, web.url('/leaving'));
  const runId = await extension.send('checkTab', tab.tabId);
  await (fault === 'navigates' ? tab.page.goto(web.url('/next')) : tab.page.close());
  answer();

  expect(await extension.ended(runId)).toMatchObject({ state: 'done', counts: { ok: 1, broken: 1 } });
  if (fault === 'is closed') return;
  expect(await drawn(tab.page)).toEqual([]);
  expect(await badge(tab.tabId)).toBe('');
});

test('says why a page cannot be checked, and what kind of page a tab shows', async () => {
  web.routes['/paper.pdf'] = file('application/pdf', '%PDF-1.4\n%%EOF');
  web.routes['/login'] = html('<title>Sign in</title><form><input name="user"><input type="password"></form>', 401);
  const refusals = {
    'chrome://version/': /browser's own/,
    'http://gone.example.org/': /did not load/,
    [web.url('/paper.pdf')]: /PDF/,
  };
  for (const [url, message] of Object.entries(refusals)) {
    await using tab = await openTab(extension, url);
    await expect(extension.send('checkTab', tab.tabId)).rejects.toThrow(message);
  }
  await using tab = await openTab(extension, web.url('/login'));
  expect(await extension.send('inspectTab', tab.tabId)).toMatchObject({ status: 401, login: true, wall: false });
});

test('the shortcut and the context menu check a page, a link or a selection', async () => {
  web.routes['/menu'] = article(`<p id="part">${links('/fine', '/missing')}</p>${links('/denied')}`);
  await using tab = await openTab(extension, web.url('/menu'));
  const said = async () => (await drawn(tab.page)).find(({ role }) => role === 'status')?.text;
  // No driver can reach the browser's own menus, so their events are raised in the worker.
  const [worker] = extension.context.serviceWorkers().slice(-1);
  const raise = (api, event, first) =>
    worker.evaluate(
      async ([api, event, first, id]) => chrome[api][event].dispatch(first, await chrome.tabs.get(id)),
      [api, event, first, tab.tabId],
    );

  await raise('contextMenus', 'onClicked', { menuItemId: 'link', frameId: 0, linkUrl: web.url('/denied') });
  await expect.poll(said).toContain('Access denied (403)');
  await tab.page.evaluate(() => getSelection().selectAllChildren(document.getElementById('part')));
  await raise('contextMenus', 'onClicked', { menuItemId: 'selection', frameId: 0 });
  await expect.poll(said).toBe('Linksweep: 1 broken, 1 fine.');
  await raise('commands', 'onCommand', 'check-page');
  await expect.poll(said).toBe('Linksweep: 1 broken, 1 could not tell, 1 fine.');
});

test('show on page opens the page and scrolls to the link, or says where it is', async () => {
  web.routes['/long'] = article(`<nav><b>Products</b><ul hidden><li>${links('/in-menu')}</ul></nav>
    <div style="height: 5000px"></div><details><summary>More</summary>${links('/folded')}</details><script src="/code.js"></script>`);
  const opened = extension.context.waitForEvent('page');
  await extension.send('showOnPage', web.url('/long'), web.url('/folded'));
  await using page = await opened;
  expect(await page.evaluate(() => [scrollY > 4000, document.querySelector('details').open])).toEqual([true, true]);

  const places = {
    '/in-menu': 'hidden inside “Products”',
    '/code.js': '<script> element',
    '/other': 'not in the page',
  };
  for (const [path, text] of Object.entries(places)) {
    await extension.send('showOnPage', web.url('/long'), web.url(path));
    expect((await drawn(page)).find(({ role }) => role === 'status').text).toContain(text);
  }
  expect(web.requests('/long')).toHaveLength(1);
  await expect(extension.send('showOnPage', 'javascript:alert(1)', '')).rejects.toThrow('Only a web page');
});

test('the popup checks the page, lists problems first and leads to them', async () => {
  const answer = held('/slow', 200);
  web.routes['/listed'] = article(`${links('/denied', '/slow')}<div style="height: 5000px"></div>${links('/missing')}`);
  await using tab = await openTab(extension, web.url('/listed'));
  await using popup = await openPopup(extension, tab.page);
  const hasScript = (id) =>
    chrome.tabs.sendMessage(id, ['lastCheck']).then(
      () => true,
      () => false,
    );
  expect(await extension.inside.evaluate(hasScript, tab.tabId)).toBe(false);
  expect(await violations(popup)).toEqual([]);

  await popup.getByRole('button', { name: 'Check this page' }).press('Enter');
  await expect
    .poll(() => popup.getByRole('row').allInnerTexts())
    .toEqual([expect.stringContaining('/missing'), expect.stringContaining('/denied')]);
  await popup.getByRole('button', { name: 'Pause' }).click();
  await popup.getByText('Paused').waitFor();
  answer();
  await popup.getByRole('button', { name: 'Resume' }).click();
  await popup.getByText('1 fine').waitFor();

  await popup.reload();
  await popup.getByRole('grid').press('Enter');
  await expect.poll(() => tab.page.evaluate(() => scrollY)).toBeGreaterThan(4000);
  expect(await violations(popup)).toEqual([]);
  await popup.getByRole('button', { name: 'Clear marks' }).click();
  await expect.poll(() => signs(tab.page)).toBe('');
  await popup.getByRole('button', { name: 'Show marks' }).click();
  await expect.poll(() => signs(tab.page)).toBe('✕');

  const opened = extension.context.waitForEvent('page');
  await popup.getByRole('button', { name: 'Full report' }).click();
  await using report = await opened;
  await report.waitForURL(/options\.html#\/run\/\d+/);
});

test('the popup crawls the site after the guard notice', async () => {
  web.routes['docs.example.net/'] = article(links('/deep'));
  web.routes['docs.example.net/deep'] = article(links('/lost'));
  await using tab = await openTab(extension, web.url('/', 'docs.example.net'));
  await using popup = await openPopup(extension, tab.page);
  await popup.getByRole('button', { name: 'Crawl this site' }).click();
  await popup.getByRole('dialog').getByRole('button', { name: 'Start the crawl' }).click();

  const opened = extension.context.waitForEvent('page');
  await popup.getByRole('row', { name: '/lost' }).click();
  await using origin = await opened;
  await origin.waitForURL(web.url('/deep', 'docs.example.net'));
});

test('the popup warns of a crawl that found one page, also if that has a style sheet', async () => {
  web.routes['app.example.net/'] = article('<link rel=stylesheet href=/look.css>');
  web.routes['app.example.net/look.css'] = file('text/css', 'p { color: red }');
  await using tab = await openTab(extension, web.url('/', 'app.example.net'));
  await using popup = await openPopup(extension, tab.page);
  await popup.getByRole('button', { name: 'Crawl this site' }).click();
  await popup.getByRole('dialog').getByRole('button', { name: 'Start the crawl' }).click();
  await popup.getByText(/only one page/i).waitFor();
});

test('the popup checks bookmarks, and a browser that has none says so', async () => {
  await using tab = await openTab(extension, web.url('/', 'app.example.net'));
  await using popup = await openPopup(extension, tab.page);
  const opened = extension.context.waitForEvent('page');
  await popup.getByRole('button', { name: 'Check bookmarks' }).click();
  await using result = await opened;
  await result.getByText('This browser has no bookmarks.').waitFor();
});
