import type { Extension } from './extension';

async function inStore({ name, rows }) {
  const event = (target, type) => new Promise((done) => target.addEventListener(type, () => done(target.result)));
  const database = await event(indexedDB.open('linksweep'), 'success');
  const store = database.transaction(name, 'readwrite').objectStore(name);
  for (const row of rows ?? []) store.put(row);
  const all = rows ? undefined : store.getAll();
  await event(store.transaction, 'complete');
  database.close();
  return all?.result;
}

/** Every row of a table. */
export const table = (extension: Extension, name: string) => extension.inside.evaluate(inStore, { name });

/** Writes behind the extension's back: its open views do not hear of it. */
export const putRows = (extension: Extension, name: string, rows: unknown[]) =>
  extension.inside.evaluate(inStore, { name, rows });
