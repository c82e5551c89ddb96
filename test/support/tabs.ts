import type { Page } from 'playwright-core';
import { unpackLinks, unpackPages } from '../../lib/db/packing';
import type { Extension } from './extension';

/** Opens a web page in the tab that has the focus. */
export async function openTab({ context, inside }: Extension, url: string) {
  const page = await context.newPage();
  await page.goto(url).catch(() => page.waitForURL(/^chrome-error/));
  await page.bringToFront();
  const tabId: number = await inside.evaluate(async () =>
    Math.max(...(await chrome.tabs.query({})).map(({ id }) => id)),
  );
  const close = () => page.close();
  return { page, tabId, [Symbol.asyncDispose]: close };
}

/** The popup as it opens over a page, in a tab of its own so that it can be driven. */
export async function openPopup({ context, base }: Extension, over: Page) {
  const popup = await context.newPage();
  await popup.setViewportSize({ width: 440, height: 580 });
  await over.bringToFront();
  await popup.goto(`${base}popup.html`);
  await popup.getByRole('heading', { name: 'Linksweep' }).waitFor();
  return popup;
}

/** What is drawn over a page. Only the debugger can see into the closed shadow root. */
export async function drawn(page: Page): Promise<{ text: string; style: string; role?: string }[]> {
  const session = await page.context().newCDPSession(page);
  const { root } = await session.send('DOM.getDocument', { depth: -1, pierce: true });
  await session.detach();
  const all = (node) => [node, ...(node.children ?? []).flatMap(all)];
  const attribute = ({ attributes = [] }, name) => attributes[attributes.indexOf(name) + 1 || -1];
  const overlay = all(root).flatMap((node) => node.shadowRoots?.filter((own) => own.shadowRootType === 'closed') ?? []);
  return overlay
    .flatMap(all)
    .filter((node) => node.localName === 'div' && (attribute(node, 'role') || !node.children?.[0]?.localName))
    .map((node) => ({
      text: all(node)
        .map(({ nodeValue }) => nodeValue)
        .filter(Boolean)
        .join(' '),
      style: attribute(node, 'style'),
      role: attribute(node, 'role'),
    }));
}

/** The signs beside marked links, sorted. */
export const signs = async (page: Page) =>
  (await drawn(page))
    .filter(({ text }) => text.length === 1)
    .map(({ text }) => text)
    .sort()
    .join('');

/** A run's links by address. */
export async function linksOfRun({ inside }: Extension, runId: number) {
  const rows = await inside.evaluate(async (id) => {
    const result = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
    const database = await result(indexedDB.open('linksweep'));
    const all = (name) =>
      result(
        database
          .transaction(name)
          .objectStore(name)
          .getAll(IDBKeyRange.bound([id], [id + 1])),
      );
    const rows = { links: await all('links'), pages: await all('pages') };
    database.close();
    return rows;
  }, runId);
  const pages = rows.pages.flatMap(({ packed }) => unpackPages(packed));
  const links = rows.links.flatMap(({ packed }) => unpackLinks(packed));
  const pagesWith = (id) => pages.filter((page) => page.links.includes(id)).map(({ url }) => url);
  return Object.fromEntries(links.map(({ id, url, reason }) => [url, { reason, on: pagesWith(id) }]));
}
