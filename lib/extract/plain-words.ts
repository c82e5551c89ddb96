import { DATE_WORDS } from '../links/date-words';

/** Small enough for the engine to keep it as an integer. */
export function mixed(hash: number, value: number): number {
  const product = Math.imul(hash ^ value, 0x9e3779b1);
  return (product ^ (product >>> 15)) & 0x3fffffff;
}

const isDigit = (code: number): boolean => code >= 0x30 && code <= 0x39;

/** Thai, Lao, kana and Chinese characters stand without spaces, and two of them count as a word. */
const isUnspaced = (code: number): boolean =>
  (code >= 0xe00 && code <= 0xeff) || (code >= 0x3040 && code <= 0x30ff) || (code >= 0x3400 && code <= 0x9fff);

const isInWord = (code: number): boolean =>
  code < 0xc0
    ? (code >= 0x61 && code <= 0x7a) || isDigit(code)
    : code <= 0xdff || (code >= 0xf00 && code <= 0x1fff) || (code >= 0xac00 && code <= 0xd7af);

/** Every page's text passes here, so no string is made of a word. */
function wordsWithoutNumbers(written: string): number[] {
  const text = written.toLowerCase();
  const words: number[] = [];
  for (let at = 0; at < text.length; ) {
    const first = text.charCodeAt(at++);
    let hash = mixed(1, first);
    let hasDigit = isDigit(first);
    if (isInWord(first)) {
      for (; at < text.length && isInWord(text.charCodeAt(at)); at++) {
        hash = mixed(hash, text.charCodeAt(at));
        hasDigit ||= isDigit(text.charCodeAt(at));
      }
    } else if (!isUnspaced(first)) continue;
    else if (at < text.length && isUnspaced(text.charCodeAt(at))) hash = mixed(hash, text.charCodeAt(at++));
    if (!hasDigit) words.push(hash);
  }
  return words;
}

const DATES = new Set([...DATE_WORDS].map(wordsWithoutNumbers).flatMap((words) => (words.length === 1 ? words : [])));

/** The hashes of a text's words, without numbers and dates. */
export const plainWords = (text: string): number[] => wordsWithoutNumbers(text).filter((word) => !DATES.has(word));
