import type { Batch, RunStore } from '../scan/store';
import { database } from './database';
import { packLinks, packPages } from './packing';
import { rowsOf } from './rows';
import { RunContents } from './run-contents';

const { runs, links, pages, texts, observations, forgotten, hosts } = database;
const batchTables = [links, pages, texts, observations, forgotten];

/** Packs at once, because the engine goes on changing its links. Returns what writes the rows. */
function prepare(runId: number, position: number, batch: Batch): () => Promise<unknown> {
  const key = { runId, batch: position };
  const lastPage = batch.pages.at(-1);
  const lastObservation = batch.observations.at(-1);
  const packedLinks = (batch.allLinks ?? batch.links).length > 0 && packLinks(batch.allLinks ?? batch.links);
  return () =>
    Promise.all([
      batch.allLinks && links.where(':id').between([runId, 0], [runId, position]).delete(),
      packedLinks && links.put({ ...key, packed: packedLinks }),
      lastPage && pages.put({ ...key, packed: packPages(batch.pages) }),
      lastPage && texts.put({ runId, lastId: lastPage.id, texts: batch.pages.map((page) => page.texts) }),
      lastObservation && observations.put({ runId, lastId: lastObservation.id, observations: batch.observations }),
      batch.forgotten.length > 0 && forgotten.put({ ...key, ids: batch.forgotten }),
    ]);
}

export const runStore: RunStore = {
  create: (run) => runs.add(run),

  get: (runId) => runs.get(runId),

  async commit(run, batch) {
    const writeBatch = batch && prepare(run.id, run.batches - 1, batch);
    await database.transaction('rw', [runs, ...batchTables], () => Promise.all([writeBatch?.(), runs.put(run)]));
  },

  async contents(runId) {
    const contents = new RunContents(runId);
    await contents.refresh();
    return { links: contents.links, pages: [...contents.pages.values()] };
  },

  async replay(runId, take) {
    const stale = new Set((await rowsOf(forgotten, runId).toArray()).flatMap((row) => row.ids));
    await rowsOf(observations, runId).each((row) => {
      for (const observation of row.observations) take(observation, !stale.has(observation.id));
    });
  },

  remove: (runId) =>
    database.transaction('rw', [runs, database.table('bookmarkScans'), ...batchTables], async () => {
      await Promise.all([
        runs.delete(runId),
        database.table('bookmarkScans').delete(runId),
        ...batchTables.map((table) => rowsOf<unknown>(table, runId).delete()),
      ]);
    }),

  hosts: () => hosts.toArray(),

  async remember(memories) {
    const isBlank = (memory: (typeof memories)[number]): boolean => !memory.mishandlesHead && !memory.vanishedAt;
    await hosts.bulkPut(memories.filter((memory) => !isBlank(memory)));
    await hosts.bulkDelete(memories.filter(isBlank).map(({ host }) => host));
  },
};
