import { type Options, stringify } from 'csv-stringify/browser/esm/sync';
import type { ElementName } from '../../model/element';
import type { Entry, Origin, Report } from '../model';
import { slices } from '../slices';
import type { Words } from '../words';
import { plain } from './shown';

/** The first six are those of Screaming Frog's inlinks export. Scripts read these names, so they are not translated. */
const COLUMNS = [
  'Type',
  'Source',
  'Destination',
  'Anchor',
  'Status Code',
  'Status',
  'Verdict',
  'Reason',
  'Redirects',
  'Final Address',
  'Replacement',
  'Internal',
  'Time (ms)',
  'Notes',
];

const TYPES: Partial<Record<ElementName, string>> = {
  a: 'Hyperlink',
  area: 'Hyperlink',
  img: 'Image',
  image: 'Image',
  script: 'JavaScript',
  link: 'Link Element',
  css: 'CSS',
  iframe: 'Iframe',
  frame: 'Frame',
  source: 'Media',
  video: 'Media',
  audio: 'Media',
  track: 'Media',
  sitemap: 'Sitemap',
  feed: 'Feed',
  bookmark: 'Bookmark',
  list: 'List',
};

const OPTIONS: Options = { escape_formulas: true, quoted_match: ';', eof: false };

/** Trimmed, since a spreadsheet may trim a cell and then find a formula. */
const cells = (...values: (string | number | boolean)[]): string =>
  stringify([values.map((value) => plain(String(value)).trim())], OPTIONS);

function outcomeCells(entry: Entry, words: Words): string {
  const last = entry.chain.at(-1);
  const redirects = entry.chain.slice(0, -1).map(({ status }) => status);
  return cells(
    last ? Math.max(last.status, 0) : '',
    last?.statusText || words.reason(entry.reason),
    entry.verdict,
    entry.reason,
    redirects.join(' > '),
    entry.finalUrl ?? '',
    entry.replacement ?? '',
    entry.internal,
    Math.round(entry.ms),
    words.remarks(entry).join('. '),
  );
}

const NOWHERE: Origin = { page: '', text: '', element: 'list' };

/** One row an occurrence. What the rows of a link or of a page share is quoted once. */
export async function* writeCsv(report: Report, words: Words): AsyncIterable<string> {
  const sources = new Map(report.places.map(({ url }) => [url, cells(url)]));
  yield `${cells(...COLUMNS)}\r\n`;
  for await (const entry of report.entries(report.findings)) {
    const destination = cells(entry.url);
    const outcome = outcomeCells(entry, words);
    const anchors = new Map<string, string>();
    const row = ({ page, text, element }: Origin): string => {
      const anchor = anchors.get(text) ?? cells(text);
      anchors.set(text, anchor);
      return `${TYPES[element] ?? 'Other'},${sources.get(page) ?? ''},${destination},${anchor},${outcome}\r\n`;
    };
    for (const slice of slices(entry.origins.length > 0 ? entry.origins : [NOWHERE])) yield slice.map(row).join('');
  }
}
