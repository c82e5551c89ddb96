import { parse } from 'tldts';
import { completeAddress } from './address';
import { rowsOf } from './table';

const HEADING =
  /^(?:(?:page|web|site|link|full|target)[ _-]?)?(?:url|uri|address|link|href|website|destination|loc)(?:e?s)?:?$/i;
/** How many rows, such as a title, may stand above the headings. */
const TOP_ROWS = 10;
const SAMPLE_LENGTH = 100_000;
const COMMENT = /^#/;
const BULLET = /^(?:[-*•]|\d{1,6}[.)])\s+/;
const MARKDOWN_LINK = /^\[[^\]]*\]\((\S+)\)$/;
const WRAPPED = /^(?:["'“‘„](.*)["'”’]|<(.*)>|\((.*)\))$/;

const hasWebScheme = (text: string): boolean => /^https?:\/\//i.test(text);

/** Stricter than `completeAddress`: beside other text, `report.pdf` is a word. */
function isAddress(text: string): boolean {
  const complete = completeAddress(text);
  return hasWebScheme(complete) && (hasWebScheme(text) || text.includes('/') || parse(complete).isIcann === true);
}

const headingRow = (rows: string[][]): number =>
  rows.slice(0, TOP_ROWS).findIndex((row) => row.some((cell) => HEADING.test(cell)) && !row.some(isAddress));

/** The column under a known heading, or else the one with the most addresses. */
function addressColumn(rows: string[][]): number {
  const scores: number[] = [];
  for (const row of rows.slice(0, 100)) {
    for (const [column, cell] of row.slice(0, 100).entries()) scores[column] = (scores[column] ?? 0) + +isAddress(cell);
  }
  const headed = rows[headingRow(rows)]?.findIndex((cell, column) => HEADING.test(cell) && scores[column]) ?? -1;
  return headed >= 0 ? headed : scores.indexOf(Math.max(...scores));
}

/** Addresses hold commas and semicolons too, so these part cells only where more says that it is a table. */
function isTable(sample: string, delimiter: string, spreadsheet: boolean): boolean {
  if (!sample.includes(delimiter)) return false;
  const rows = rowsOf(sample, delimiter).slice(0, 100);
  if ((rows[headingRow(rows)]?.length ?? 0) > 1) return true;
  if (rows.filter((row) => row.length > 1).length * 2 <= rows.length) return false;
  return delimiter === '\t' || spreadsheet || addressColumn(rows) > 0 || new RegExp(`"${delimiter}.`).test(sample);
}

function fromTable(rows: string[][]): string[] {
  const column = addressColumn(rows);
  const heading = headingRow(rows);
  const skipped = heading < 0 && rows.length > 1 && !rows[0]?.some(isAddress) ? 1 : heading + 1;
  return rows
    .slice(skipped)
    .filter(([first = '']) => !COMMENT.test(first))
    .flatMap((row) => row.filter((cell, at) => cell && (at === column || hasWebScheme(cell))));
}

function unwrapped(text: string): string {
  const bare = text.replace(/[,;]$/, '');
  return (MARKDOWN_LINK.exec(bare) ?? WRAPPED.exec(bare))?.slice(1).join('').trim() || bare;
}

/** The addresses in a line. A line with none stays whole, so that it is reported and not lost. */
function fromLine(line: string): string[] {
  const text = line.replace(BULLET, '');
  const words = text.split(/\s+|[,;](?=https?:\/\/)/i).map(unwrapped);
  const addresses = words.filter(isAddress);
  const whole = unwrapped(text);
  // The name of a file may hold spaces.
  const isOneFile = addresses.length === 1 && /^\S+\/.*\.[a-z]\w{1,4}$/i.test(whole);
  return addresses.length === 0 || isOneFile ? [whole] : addresses;
}

/** The entries of a list, still as typed: one or more a line, or a spreadsheet's column. */
export function entriesOf(list: string, spreadsheet = false): string[] {
  // Copied text brings invisible characters along.
  const text = list.replace(/\r\n?/g, '\n').replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, '');
  const sample = text.slice(0, SAMPLE_LENGTH);
  const delimiter = ['\t', ';', ','].find((each) => isTable(sample, each, spreadsheet));
  if (delimiter) return fromTable(rowsOf(text, delimiter));
  const lines = text
    .split('\n')
    .map((line) => line.trim())
    .filter((line) => /[^,;"]/.test(line) && !COMMENT.test(line));
  const top = lines.slice(0, TOP_ROWS).map(fromLine);
  const heading = headingRow(top);
  const hasHeading = !top.slice(0, heading).flat().some(isAddress);
  return lines
    .slice(hasHeading ? heading + 1 : 0)
    .flatMap((line) => (/\s|^\W|[,;]/.test(line) ? fromLine(line) : line));
}
