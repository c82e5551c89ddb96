import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import type { Run } from '../../model/run';
import { noCounts, verdictOf } from '../../model/verdict';
import type { RunStore } from '../../scan/store';
import { slices } from '../slices';
import { Draft } from './draft';
import { JsonReader } from './json';
import { MAX_REPORT_BYTES } from './limits';
import { XmlReader } from './xml';

const BYTES_AT_ONCE = 1 << 20;
const ROWS_AT_ONCE = 500;

async function read(file: Blob): Promise<Draft> {
  if (file.size > MAX_REPORT_BYTES) throw new Error(`The file is over ${MAX_REPORT_BYTES / 2 ** 30} GB.`);
  const bytesAt = async (start: number): Promise<Uint8Array> =>
    new Uint8Array(await file.slice(start, start + BYTES_AT_ONCE).arrayBuffer());
  const head = await bytesAt(0);
  // PowerShell's `>` writes UTF-16.
  const decoder = new TextDecoder(getBOMEncoding(head) ?? 'utf-8');
  const first = decoder.decode(head, { stream: true }).trimStart();
  if (!/^[{<]/.test(first)) throw new Error('This is not a report that Linksweep saved as JSON or XML.');
  const draft = new Draft();
  const reader = first.startsWith('{') ? new JsonReader(draft) : new XmlReader(draft);
  reader.write(first);
  for (let start = BYTES_AT_ONCE; start < file.size; start += BYTES_AT_ONCE)
    reader.write(decoder.decode(await bytesAt(start), { stream: true }));
  reader.end();
  return draft;
}

function runOf({ run, links }: Draft, pages: number, name: string): Omit<Run, 'id'> {
  if (!run) throw new Error('run: It is missing.');
  const counts = noCounts();
  for (const { reason } of links) counts[verdictOf(reason)]++;
  return {
    ...run,
    title: run.title ?? name,
    startedAt: run.startedAt ?? Date.now(),
    // The engine takes up what is running or paused, and a file must not start requests.
    state: run.state === 'done' ? 'done' : 'stopped',
    settings: { ...run.settings, allow: [], loginSites: [] },
    counts,
    pages,
    waitingFor: [],
    batches: 0,
    imported: true,
  };
}

/** Stores a saved JSON or XML report as a run, and resolves to its id. A bad file is refused and leaves nothing. */
export async function loadRun(file: File, store: RunStore): Promise<number> {
  const draft = await read(file);
  const pages = draft.pages();
  const fields = runOf(draft, pages.length, file.name);
  // Until its last batch is in, the run says that it is incomplete.
  const run: Run = { ...fields, state: 'stopped', id: await store.create({ ...fields, state: 'stopped' }) };
  const links = [...slices(draft.links, ROWS_AT_ONCE)];
  const observations = [...slices(draft.observations, ROWS_AT_ONCE)];
  const pageRows = [...slices(pages, ROWS_AT_ONCE)];
  try {
    // Every link is stored before a page names it.
    for (let row = 0; row < Math.max(links.length, observations.length); row++) {
      const batch = { links: links[row] ?? [], observations: observations[row] ?? [], pages: [], forgotten: [] };
      await store.commit({ ...run, batches: ++run.batches }, batch);
    }
    for (const row of pageRows)
      await store.commit(
        { ...run, batches: ++run.batches },
        { links: [], observations: [], pages: row, forgotten: [] },
      );
    await store.commit({ ...run, state: fields.state });
  } catch (cause) {
    await store.remove(run.id);
    throw cause;
  }
  return run.id;
}
