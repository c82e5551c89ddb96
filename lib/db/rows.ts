import { type Collection, Dexie, type Table } from 'dexie';

/** The rows of one run in a table keyed by run and position, from a position on. */
export const rowsOf = <Row>(table: Table<Row, [number, number]>, runId: number, from = 0): Collection<Row> =>
  table.where(':id').between([runId, from], [runId, Dexie.maxKey]);
