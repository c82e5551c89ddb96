export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

const UNITS = [7 * DAY, DAY, HOUR, MINUTE, 1000];
const DURATION = new RegExp(`^${[...'wdhms'].map((unit) => `(?:(\\d{1,6}(?:\\.\\d+)?) ?${unit} ?)?`).join('')}$`, 'i');

export const DURATION_EXPECTED = 'Expected a time such as 3d or 1w2d12h (units w, d, h, m, s)';

/** Milliseconds, or undefined for what is not written like `1w2d12h`. */
export function parseDuration(text: string): number | undefined {
  const match = DURATION.exec(text.trim());
  if (!match?.[0]) return undefined;
  return UNITS.reduce((sum, unit, index) => sum + unit * Number(match[index + 1] ?? 0), 0);
}
