import { Dexie } from 'dexie';
import type { History } from '../watch/history';
import type { Subject } from '../watch/site';
import { database } from './database';

/** The histories of all links whose address hashes to one part, as JSON. */
interface Row {
  subject: Subject;
  part: number;
  packed: string;
}

export type Histories = Map<string, History>;

const table = database.table<Row, [Subject, number]>('histories');

/** A site of 100,000 links is then few enough rows to write quickly, each small enough to read at once. */
const PARTS = 256;

/** Stored rows depend on this. */
function partOf(url: string): number {
  let hash = 0;
  for (let index = 0; index < url.length; index++) hash = (hash * 31 + url.charCodeAt(index)) % 1_000_003;
  return hash % PARTS;
}

const readPart = async (subject: Subject, part: number): Promise<Histories> =>
  new Map(JSON.parse((await table.get([subject, part]))?.packed ?? '[]'));

/** Part by part, so that memory holds one at a time. */
function editPart(subject: Subject, part: number, edit: (histories: Histories) => void): Promise<void> {
  return database.transaction('rw', table, async () => {
    const histories = await readPart(subject, part);
    edit(histories);
    await table.put({ subject, part, packed: JSON.stringify([...histories]) });
  });
}

const rowsOfSubject = (subject: Subject): Dexie.Collection<Row, [Subject, number]> =>
  table.where(':id').between([subject, 0], [subject, Dexie.maxKey]);

export async function historiesOf(subject: Subject, urls: string[]): Promise<Histories> {
  const found: Histories = new Map();
  for (const [part, urlsInPart] of Map.groupBy(urls, partOf)) {
    const histories = await readPart(subject, part);
    for (const url of urlsInPart) {
      const history = histories.get(url);
      if (history) found.set(url, history);
    }
  }
  return found;
}

/** Hands each part that holds some of these addresses to `edit`, with those addresses, and stores it again. */
export function editHistories(
  subject: Subject,
  urls: Iterable<string>,
  edit: (histories: Histories, urls: string[]) => void,
): Promise<void> {
  return database.transaction('rw', table, async () => {
    for (const [part, urlsInPart] of Map.groupBy(urls, partOf))
      await editPart(subject, part, (histories) => edit(histories, urlsInPart));
  });
}

export function editAllHistories(subject: Subject, edit: (history: History) => History): Promise<void> {
  return database.transaction('rw', table, async () => {
    for (const [, part] of await rowsOfSubject(subject).primaryKeys())
      await editPart(subject, part, (histories) => {
        for (const [url, history] of histories) histories.set(url, edit(history));
      });
  });
}

export const deleteHistories = (subject: Subject): Promise<number> => rowsOfSubject(subject).delete();
