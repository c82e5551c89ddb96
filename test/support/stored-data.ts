import type { Extension } from './extension';
import { article, links, redirect, serve } from './web';

/** The site whose runs the fixtures hold. Its addresses have no port, so the browser maps them to the server's. */
export async function fixtureSite() {
  const web = await serve({
    '/': article(
      `${links('/guide', '/old', '/lost', '/guide#no', '/logout', 'http://gone.example/', 'http://far.example.com/far')}<img src="/lost.png">`,
      'Home',
    ),
    '/guide': article(`<h2 id="yes">Yes</h2>${links('/slow')}`, 'Guide'),
    '/slow': article(links('/guide#yes', '/lost'), 'Slow'),
    '/old': redirect('/guide', 301),
    '/far': article(),
  });
  return { ...web, args: [`--host-resolver-rules=MAP *.example.com 127.0.0.1:${web.port}, MAP * ~NOTFOUND`] };
}

/** The database and `storage.local` as JSON, with typed arrays as `{ typed, values }`. */
export const dumpStoredData = ({ inside }: Extension) =>
  inside.evaluate(async () => {
    const result = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
    const database = await result(indexedDB.open('linksweep'));
    const stores = [];
    for (const name of database.objectStoreNames) {
      const store = database.transaction(name).objectStore(name);
      const { keyPath, autoIncrement } = store;
      const indexes = [...store.indexNames].map((index) => [index, store.index(index).keyPath]);
      stores.push({ name, keyPath, autoIncrement, indexes, rows: await result(store.getAll()) });
    }
    database.close();
    const data = { version: database.version, stores, local: await chrome.storage.local.get() };
    return JSON.stringify(data, (_, value) =>
      ArrayBuffer.isView(value) ? { typed: value.constructor.name, values: [...value] } : value,
    );
  });

/** Puts a dump in place of what is stored, as if the release that wrote it had run in this profile. */
export async function plantStoredData({ inside, killWorker }: Extension, dump: string) {
  await killWorker();
  await inside.evaluate(async (text) => {
    const result = (request) => new Promise((done) => request.addEventListener('success', () => done(request.result)));
    const { version, stores, local } = JSON.parse(text, (_, value) =>
      value?.typed ? globalThis[value.typed].from(value.values) : value,
    );
    indexedDB.deleteDatabase('linksweep');
    const opening = indexedDB.open('linksweep', version);
    opening.onupgradeneeded = () => {
      for (const { name, keyPath, autoIncrement, indexes, rows } of stores) {
        const store = opening.result.createObjectStore(name, { keyPath, autoIncrement });
        for (const [index, path] of indexes) store.createIndex(index, path);
        for (const row of rows) store.put(row);
      }
    };
    (await result(opening)).close();
    await chrome.storage.local.set(local);
  }, dump);
}
