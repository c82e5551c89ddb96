import type { Table } from 'dexie';
import { unpackTexts } from '../model/link';
import type { Observation } from '../model/observation';
import { database } from './database';
import { rowsOf } from './rows';

/** Looks items up by id in a table whose rows each hold a stretch of ids, reading every row at most once. */
async function itemsById<Row extends { lastId: number }, Item>(
  table: Table<Row, [number, number]>,
  runId: number,
  ids: Iterable<number>,
  itemsOf: (row: Row) => Item[],
): Promise<Map<number, Item>> {
  const found = new Map<number, Item>();
  let row: Row | undefined;
  for (const id of Uint32Array.from(ids).sort()) {
    if (!row || row.lastId < id) row = await rowsOf(table, runId, id).first();
    const item = row && itemsOf(row).at(id - row.lastId - 1);
    if (item !== undefined) found.set(id, item);
  }
  return found;
}

export const observationsById = (runId: number, ids: Iterable<number>): Promise<Map<number, Observation>> =>
  itemsById(database.observations, runId, ids, (row) => row.observations);

/** The text of each occurrence, by page id. */
export async function textsByPage(runId: number, pageIds: Iterable<number>): Promise<Map<number, string[]>> {
  const packed = await itemsById(database.texts, runId, pageIds, (row) => row.texts);
  return new Map([...packed].map(([id, texts]) => [id, unpackTexts(texts)]));
}
