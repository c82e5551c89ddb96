import { buildReport, type Snapshot } from '../build';
import type { ExportOptions, Format } from '../formats';
import type { Report } from '../model';
import { type Translate, Words } from '../words';
import { writeCsv } from './csv';
import { writeHtml } from './html';
import { writeJson } from './json';
import { writeJunit } from './junit';
import { writeMarkdown } from './markdown';
import { writeText } from './text';
import { writeXml } from './xml';

type Writer = (report: Report, words: Words, options: ExportOptions) => AsyncIterable<string>;

const WRITERS: Record<Format, Writer> = {
  text: writeText,
  json: writeJson,
  html: writeHtml,
  csv: writeCsv,
  xml: writeXml,
  markdown: writeMarkdown,
  junit: writeJunit,
};

const CHUNK_LENGTH = 1 << 19;

/** A report in chunks of about half a million characters, which never end inside a character. */
export async function* writeReport(snapshot: Snapshot, options: ExportOptions, t: Translate): AsyncIterable<string> {
  const report = await buildReport(snapshot, options);
  let chunk = '';
  for await (const piece of WRITERS[options.format](report, new Words(t), options)) {
    chunk += piece;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  if (chunk) yield chunk;
}
