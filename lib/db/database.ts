import { Dexie, type EntityTable, type Table } from 'dexie';
import type { Observation } from '../model/observation';
import type { Run } from '../model/run';
import type { HostMemory } from '../scan/store';
import type { PackedLinks, PackedPages } from './packing';

/** A run is a log of batches. Each part of a batch is one row, so that a view reads only the parts that it shows. */
interface BatchKey {
  runId: number;
  batch: number;
}

type Key = [runId: number, position: number];

export const database = new Dexie('linksweep') as Dexie & {
  runs: EntityTable<Run, 'id'>;
  links: Table<BatchKey & { packed: PackedLinks }, Key>;
  pages: Table<BatchKey & { packed: PackedPages }, Key>;
  texts: Table<{ runId: number; lastId: number; texts: string[] }, Key>;
  observations: Table<{ runId: number; lastId: number; observations: Observation[] }, Key>;
  /** Ids of observations that no longer count. */
  forgotten: Table<BatchKey & { ids: number[] }, Key>;
  hosts: Table<HostMemory, string>;
  ignored: Table<{ url: string; at: number }, string>;
};

database.version(1).stores({
  runs: '++id, state, siteId',
  links: '[runId+batch]',
  pages: '[runId+batch]',
  texts: '[runId+lastId]',
  observations: '[runId+lastId]',
  forgotten: '[runId+batch]',
  hosts: 'host',
  ignored: 'url',
  bookmarkScans: 'runId',
  bookmarkJournal: '++id',
  keptBookmarks: 'url',
  sites: '++id',
  histories: '[subject+part]',
});
