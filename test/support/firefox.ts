import { resolve } from 'node:path';
import puppeteer from 'puppeteer-core';
import { expect, vi } from 'vitest';
import { findFirefox } from '../../lib/cli/find-browser.js';
import { unpackLinks } from '../../lib/db/packing';
import { backgroundOf } from './extension';

export const hasFirefox = findFirefox() !== undefined;
if (!hasFirefox) console.warn('Firefox is not installed, so its tests are skipped.');

export const ID = 'linksweep@linksweep.invalid';
const UUID = '6c1f7d0e-3b52-4a89-9e47-52d0c8a1b7f3';
const BASE = `moz-extension://${UUID}/`;

const PREFERENCES = {
  'extensions.webextensions.uuids': JSON.stringify({ [ID]: UUID }),
  // These names lead to loopback, and no other is looked up.
  'network.dns.localDomains': 'site.example.com,www.site.example.com,far.example.org,other.example.net',
  'network.dns.disabled': true,
  'network.dns.native_https_query': false,
  'network.trr.mode': 5,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  // As users have them, whatever automation prefers.
  'remote.prefs.recommended': false,
  'dom.security.https_first': true,
  'network.cookie.cookieBehavior': 5,
  'privacy.userContext.enabled': true,
};

/** Runs in a page of the extension. */
export async function readTable(name: string) {
  const result = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
  const database = await result(indexedDB.open('linksweep'));
  const rows = await result(database.transaction(name).objectStore(name).getAll());
  database.close();
  return rows;
}

/** Starts Firefox on a throw-away profile, with the built extension. */
export async function launchFirefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    args: ['--remote-allow-system-access'],
    // Firefox then crashes rather than connect to another machine.
    env: { ...process.env, MOZ_DISABLE_NONLOCAL_CONNECTIONS: '1' },
    extraPrefsFirefox: PREFERENCES,
    defaultViewport: null,
    networkEnabled: false,
  });
  await browser.installExtension(resolve('.output/firefox-mv3'));
  const { connection } = browser;
  const [{ context }] = (await connection.send('browsingContext.getTree', { 'moz:scope': 'chrome' })).result.contexts;

  /** Runs a function in Firefox's own window, to do what a user does there. */
  const inWindow = async (work, ...args: unknown[]) => {
    const expression = `(async () => JSON.stringify([await (${work})(...${JSON.stringify(args)})]))()`;
    const { result } = await connection.send('script.evaluate', {
      expression,
      target: { context },
      awaitPromise: true,
    });
    if (result.exceptionDetails) throw new Error(result.exceptionDetails.text);
    return JSON.parse(result.result.value)[0];
  };

  await inWindow(() => {
    window.dialogs = [];
    Services.obs.addObserver(({ args }) => dialogs.push(args.text), 'common-dialog-loaded');
  });
  const dialogs = () => inWindow(() => dialogs.splice(0));

  /** The addresses that it is connected to. */
  const peers = () =>
    inWindow(async () => {
      const dashboard = Cc['@mozilla.org/network/dashboard;1'].getService(Ci.nsIDashboard);
      const { sockets } = await new Promise((done) => dashboard.requestSockets(done));
      return sockets.map(({ host }) => host).filter(Boolean);
    });

  /** Changes a preference until the result is disposed of. */
  const prefer = async (name: string, value: string | boolean) => {
    await inWindow(
      (key, to) => Services.prefs[typeof to === 'boolean' ? 'setBoolPref' : 'setCharPref'](key, to),
      name,
      value,
    );
    return { [Symbol.asyncDispose]: () => inWindow((key) => Services.prefs.clearUserPref(key), name) };
  };

  /** Opens a web page, or one of the extension's such as `options.html`, which the driver may not go to itself. */
  const open = async (address: string, { container = 0, inBackground = false } = {}) => {
    const url = new URL(address, BASE).href;
    const known = new Set(await browser.pages());
    // Blank at first: Firefox never tells the driver of a tab that changes process before it was announced.
    await inWindow(
      (options) => {
        window.blankTab = gBrowser.addTrustedTab('about:blank', options);
      },
      { userContextId: container, inBackground },
    );
    const page = await vi.waitUntil(async () => (await browser.pages()).find((each) => !known.has(each)), 30_000);
    await inWindow((to) => {
      const triggeringPrincipal = Services.scriptSecurityManager.getSystemPrincipal();
      blankTab.linkedBrowser.loadURI(Services.io.newURI(to), { triggeringPrincipal });
    }, url);
    const isLoaded = () => location.href !== 'about:blank' && document.readyState === 'complete';
    await vi.waitFor(async () => expect(await page.evaluate(isLoaded)).toBe(true), 30_000);
    return page;
  };
  // Any document of the extension has its APIs, and this one runs none of its code.
  const inside = await open('second-look.html?for-tests');
  const background = backgroundOf(inside);
  const { send, ended } = background;

  /** Waits until a run is done, paused or stopped. Its `links` and `reasons` are by path, a home page's by address. */
  const resultOf = async (runId: number) => {
    const run = await ended(runId);
    const rows = (await inside.evaluate(readTable, 'links')).filter((row) => row.runId === runId);
    const all = rows.flatMap(({ packed }) => unpackLinks(packed));
    const by = (value) =>
      Object.fromEntries(all.map((link) => [link.url.replace(/^http:..[^/]+(?=\/.)/, ''), value(link)]));
    return { ...run, links: by((link) => link), reasons: by(({ reason }) => reason) };
  };

  const crawl = async (start: string, settings = {}) =>
    resultOf(await send('startRun', { kind: 'crawl', title: start, start, settings }));

  const newestTabId = () =>
    inside.evaluate(async () => Math.max(...(await browser.tabs.query({})).map(({ id }) => id)));

  const signIn = (url: string, storeId = 'firefox-default') =>
    inside.evaluate((cookie) => browser.cookies.set(cookie), {
      ...{ url, storeId },
      ...{ name: 'sid', value: storeId, httpOnly: true, sameSite: 'strict' },
    });

  /** As Firefox does with a background that it finds idle. */
  const stopBackground = () =>
    inWindow(
      (id) => WebExtensionPolicy.getByID(id).extension.terminateBackground({ disableResetIdleForTest: true }),
      ID,
    );

  const close = () => browser.close();
  return {
    inside,
    peers,
    prefer,
    inWindow,
    dialogs,
    open,
    ...background,
    resultOf,
    crawl,
    newestTabId,
    signIn,
    stopBackground,
    close,
  };
}

export type Firefox = Awaited<ReturnType<typeof launchFirefox>>;
