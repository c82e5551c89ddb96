const { stderr } = process;

export const isTerminal = stderr.isTTY === true && process.env.TERM !== 'dumb';

const CLEAR_LINE = '\r\x1b[K';
let statusShown = false;

/** Messages quote addresses and titles from the web, which must not steer the terminal. */
export const printable = (text: string): string => text.replace(/[^\P{Cc}\n]|\p{Bidi_Control}/gu, ' ');

export const counted = (count: number, noun: string): string =>
  `${count.toLocaleString('en')} ${noun}${count === 1 ? '' : 's'}`;

/** Such as `2027-01-31 14:05`. */
export const localTime = (ms: number): string => new Date(ms).toLocaleString('sv').slice(0, 16);

export function clearStatus(): void {
  if (statusShown) stderr.write(CLEAR_LINE);
  statusShown = false;
}

export function say(text: string): void {
  clearStatus();
  stderr.write(`${printable(text)}\n`);
}

/** On a terminal, a line that the next one replaces. */
export function showStatus(text: string): void {
  stderr.write(CLEAR_LINE + printable(text).slice(0, (stderr.columns || 80) - 1));
  statusShown = true;
}

/** Rows with their columns lined up. */
export function table(rows: string[][], indent = ''): string {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const line = (row: string[]): string => row.map((cell, column) => cell.padEnd(widths[column] ?? 0)).join('  ');
  return rows.map((row) => `${indent}${printable(line(row)).trimEnd()}\n`).join('');
}

export const messageOf = (error: unknown): string => (error instanceof Error ? error.message : String(error));
