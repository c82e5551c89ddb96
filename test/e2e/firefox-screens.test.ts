import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { seenOf } from '../../lib/bookmarks/scan';
import { temporaryFolder } from '../support/command-line';
import { type Firefox, hasFirefox, ID, launchFirefox, readTable } from '../support/firefox';
import { realBookmarks } from '../support/real-bookmarks';
import { article, links, redirect, serve, status, type Web } from '../support/web';

const textOf = (page) => () => page.evaluate(() => document.body.textContent);
const button = (page, name: string) => page.waitForSelector(`::-p-xpath(//button[contains(., "${name}")])`);
const press = async (page, name: string) => (await button(page, name)).evaluate((element) => element.click());

describe.skipIf(!hasFirefox)('using Linksweep in Firefox', () => {
  let firefox: Firefox;
  let web: Web;
  beforeAll(async () => {
    web = await serve({
      '/': article(`${links('/mine', '/lost', 'http://far.example.org:PORT/live')}<iframe src="/frame"></iframe>`),
      '/frame': article(links('http://far.example.org:PORT/withdrawn')),
      '/mine': ({ headers }) => (headers.cookie ? article() : status(404)),
      '/live': article(),
      '/old': redirect('/live', 301),
    });
    firefox = await launchFirefox();
  });
  afterEach(() => firefox.inWindow(() => Services.cookies.removeAll()));
  afterAll(() => Promise.all([firefox.close(), web.close()]));

  /** The popup over the tab that has the focus, in a tab of its own so that it can be driven. */
  const openPopup = () => firefox.open('popup.html', { inBackground: true });
  const runs = () => firefox.inside.evaluate(readTable, 'runs');
  async function checkFrom(popup) {
    const { length } = await runs();
    await press(popup, 'Check this page');
    await expect.poll(runs).toHaveLength(length + 1);
    return firefox.resultOf((await runs()).at(-1).id);
  }

  test('the popup checks a page and its frames with the login, and leads to the report', async () => {
    await firefox.signIn(web.url());
    await using _tab = await firefox.open(web.url());
    const tabId = await firefox.newestTabId();
    await using popup = await openPopup();
    const run = await checkFrom(popup);
    expect(run.reasons).toMatchObject({ '/mine': 'reachable', '/lost': 'not-found', '/withdrawn': 'not-found' });
    await expect.poll(textOf(popup)).toContain('/withdrawn');
    await expect
      .poll(() => firefox.inside.evaluate((id) => browser.action.getBadgeText({ tabId: id }), tabId))
      .toBe('2');
    await using report = await firefox.open(`options.html#/run/${run.id}/links`);
    await expect.poll(textOf(report)).toContain('/lost');
  });

  test('in a container tab the user is told, and no private page is called missing', async () => {
    await firefox.signIn(web.url(), 'firefox-container-1');
    await using _tab = await firefox.open(web.url(), { container: 1 });
    expect(web.requests('/').at(-1).headers.cookie).toBe('sid=firefox-container-1');
    await using popup = await openPopup();
    await expect.poll(textOf(popup)).toContain("cannot use this container tab's login");
    expect(await (await button(popup, 'Crawl this site')).evaluate(({ disabled }) => disabled)).toBe(true);
    const { reasons } = await checkFrom(popup);
    expect(reasons).toMatchObject({ '/mine': 'rule', '/live': 'reachable', '/withdrawn': 'not-found' });
  });

  test('a bookmark whose login is in a container is not called dead', async () => {
    await firefox.signIn(web.url(), 'firefox-container-2');
    const links = [{ url: web.url('/mine'), element: 'bookmark', use: 'page', text: 'Mine' }];
    const id = await firefox.send('startRun', {
      kind: 'bookmarks',
      title: 'All',
      seeds: [{ url: 'All', title: 'All', links }],
    });
    expect((await firefox.resultOf(id)).reasons).toEqual({ '/mine': 'login-required' });
  });

  test('a private window is out of reach', async () => {
    const address = web.url('/live?private');
    await firefox.inWindow(async (url) => {
      window.secret = await BrowserWindowTracker.promiseOpenWindow({ private: true });
      secret.gBrowser.addTrustedTab(url, { inBackground: false });
    }, address);
    await expect.poll(() => web.requests('/live?private')).toHaveLength(1);
    const tabId = await firefox.inWindow(
      (id) => WebExtensionPolicy.getByID(id).extension.apiManager.global.tabTracker.getId(secret.gBrowser.selectedTab),
      ID,
    );
    const before = await runs();
    await expect(firefox.send('checkTab', tabId)).rejects.toThrow();
    expect(await runs()).toEqual(before);
    await firefox.inWindow(() => secret.close());
  });

  test('bookmarks are checked, removed, repaired and put back, with their tags and separators', async () => {
    const bookmarks = realBookmarks(firefox);
    const saplings = ['/live', '/lost', '/old', '/mine'].map((path) => [path.slice(1), web.url(path)]);
    await bookmarks.plant([['Reading', saplings]]);
    await firefox.signIn(web.url());
    const nodeOf = async (title) => (await bookmarks.places()).find(({ node }) => node.title === title).node;
    const [lost, old] = [await nodeOf('lost'), await nodeOf('old')];
    await bookmarks.tree.create({ parentId: lost.parentId, index: 2 }, { type: 'separator' });
    const urls = [lost.url, old.url];
    await firefox.inWindow(
      (all) => all.map((url) => PlacesUtils.tagging.tagURI(Services.io.newURI(url), ['kept'])),
      urls,
    );
    const before = await bookmarks.outline();

    const run = await firefox.resultOf(await firefox.send('checkBookmarks'));
    expect(run.reasons).toEqual({ '/live': 'reachable', '/lost': 'not-found', '/old': 'moved', '/mine': 'reachable' });
    await using screen = await firefox.open(`options.html#/bookmarks/${run.id}`);
    await expect.poll(textOf(screen)).toMatch(/Gone\s*1/);

    const changes = [
      { action: 'remove', target: seenOf(lost) },
      { action: 'rewrite', target: seenOf(old), to: { title: 'old', url: run.links['/old'].replacement } },
    ];
    const cleanupId = await firefox.send('cleanUpBookmarks', { kind: 'remove', changes, confirmed: true });
    const left = (await nodeOf('Reading')).children.map(({ url }) => url);
    expect(left).toEqual([web.url('/live'), 'data:', web.url('/live'), web.url('/mine')]);

    expect(await firefox.send('undoCleanup', cleanupId)).toEqual({ undone: 2, skipped: 0 });
    expect(await bookmarks.outline()).toEqual(before);
    const tags = (all) => all.map((url) => PlacesUtils.tagging.getTagsForURI(Services.io.newURI(url)));
    expect(await firefox.inWindow(tags, urls)).toEqual([['kept'], ['kept']]);
  });

  test('without access to sites a run pauses, and one button asks for it', async () => {
    await firefox.inside.evaluate(() => browser.permissions.remove({ origins: ['<all_urls>'] }));
    const run = await firefox.crawl(web.url('/live'));
    expect(run).toMatchObject({ state: 'paused', reason: 'no-host-access', counts: { broken: 0, unknown: 0 } });
    {
      await using _tab = await firefox.open(web.url());
      await using popup = await openPopup();
      await expect.poll(textOf(popup)).toContain('Allow access');
      expect(await textOf(popup)()).not.toContain("browser's own pages");
    }

    await using report = await firefox.open(`options.html#/run/${run.id}`);
    // Firefox asks the user only after a real click.
    await (await button(report, 'Allow access')).click();
    await expect
      .poll(() => firefox.inWindow(() => PopupNotifications.getNotification('addon-webext-permissions') !== null))
      .toBe(true);
    await firefox.inWindow(
      () => void PopupNotifications.getNotification('addon-webext-permissions').mainAction.callback({}),
    );
    await expect.poll(textOf(report)).not.toContain('Allow access');
    await firefox.send('resumeRun', run.id);
    expect(await firefox.resultOf(run.id)).toMatchObject({ state: 'done', counts: { ok: 1 } });
  });

  test('deleting for good says what the export lacks, and saves it first', async () => {
    using folder = temporaryFolder();
    await firefox.inWindow((path) => {
      Services.prefs.setIntPref('browser.download.folderList', 2);
      Services.prefs.setStringPref('browser.download.dir', path);
    }, folder.root);
    const bookmarks = realBookmarks(firefox);
    await bookmarks.plant([['Lost', web.url('/lost')]]);
    const { node } = (await bookmarks.places()).find((place) => place.node.title === 'Lost');
    const changes = [{ action: 'remove', target: seenOf(node) }];
    await firefox.send('cleanUpBookmarks', { kind: 'remove', changes, confirmed: true });

    await using screen = await firefox.open('options.html#/bookmarks/history');
    await expect.poll(textOf(screen)).toContain('holds 1 item');
    await press(screen, 'Delete for good');
    await expect.poll(textOf(screen)).toContain('tags and keywords');
    await press(screen, 'Save the export and delete');
    await expect.poll(bookmarks.paths).toEqual([]);
    expect(readFileSync(folder.path(readdirSync(folder.root)[0]), 'utf8')).toContain(web.url('/lost'));
  });
});
