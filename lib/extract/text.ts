const LONGEST_TEXT = 120;

/** A copy that stands alone. A mere substring would keep its whole page in memory. */
export const detached = (text: string): string => (text.length < 13 ? text : ` ${text}`.slice(1));

/** The engine's one copy of a name, which it compares by identity. */
export const interned = (name: string): string => Object.keys({ [name]: true })[0] ?? name;

/** Text on one line, no longer than `limit`. */
export function oneLine(text: string, limit = LONGEST_TEXT): string {
  const line = (/[^\S ]| {2}/.test(text) ? text.replace(/\s+/g, ' ') : text).trim();
  return line.length > limit ? `${line.slice(0, limit - 1).toWellFormed()}…` : line;
}
