/** A table written as words with white space between them. */
export const wordSet = (words: string): Set<string> => new Set(words.trim().split(/\s+/));

/** A table written as phrases with commas between them. */
export const phraseList = (phrases: string): string[] => phrases.trim().split(/\s*,\s*/);

/** A pattern that finds any phrase of a table. Phrases are regular expressions without commas. */
export const anyPhrase = (phrases: string): RegExp => new RegExp(phraseList(phrases).join('|'), 'i');

export const lineStartingWith = (phrases: string): RegExp => new RegExp(`^(?:${anyPhrase(phrases).source})`, 'im');

/** The lower-case words of a name such as `removePage`, `sign_out` or `user.logout`. */
export const wordsOf = (name: string): string[] =>
  name
    .replace(/([a-z])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

/** Undoes percent escapes, and leaves a text alone whose escapes are not UTF-8. */
export function unescaped(text: string): string {
  try {
    return text.includes('%') ? decodeURIComponent(text) : text;
  } catch {
    return text;
  }
}

/** Whether a host is one of the domains or lies under one. */
export function isUnder(hostname: string, domains: Set<string>): boolean {
  for (let dot = -1; ; ) {
    if (domains.has(hostname.slice(dot + 1))) return true;
    dot = hostname.indexOf('.', dot + 1);
    if (dot < 0) return false;
  }
}

/** FNV-1a, cut to the 30 bits that engines store without a box. */
export function hashText(text: string, seed = 0x811c9dc5): number {
  let hash = seed;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return (hash ^ (hash >>> 15)) & 0x3fffffff;
}
