// Hashes that tell whether two pages say the same, whatever numbers, dates and addresses they mention.
import { parseAddress } from '../links/address';
import { unescaped } from '../links/words';
import type { PageFacts } from './page-facts';
import { mixed, plainWords } from './plain-words';

/** A print's entry is a phrase's hash, a flag, and the phrase's length in words. */
const LENGTH_BITS = 0xff;
/** The phrase as it stands, where the entry without this flag leaves out an echo of the address. */
const VERBATIM = 0x100;
const HASH_BITS = 0x3ffffe00;

export const isVerbatim = (entry: number): boolean => (entry & VERBATIM) !== 0;
export const phraseOf = (entry: number): number => entry & ~VERBATIM;

export const countWords = (entries: number[]): number =>
  entries.reduce((sum, entry) => sum + (isVerbatim(entry) ? 0 : entry & LENGTH_BITS), 0);

const PHRASE_END = /\n|[.!?:;]\s|[。！？]/;
const MOST_ECHO_WORDS = 40;

/** The runs of words in which a page may repeat its own address, the longest first. */
export function echoesOf(address: string): number[][] {
  const url = parseAddress(address);
  if (!url) return [];
  const path = unescaped(url.pathname).replace(/\/$/, '');
  const name = path.slice(path.lastIndexOf('/') + 1);
  const bare = (text: string): string => text.replace(/\.\w{2,5}$/, '');
  return [path + unescaped(url.search), path, bare(path), name, bare(name), ...url.searchParams.values()]
    .map(plainWords)
    .filter((words) => words.length > 0 && words.length <= MOST_ECHO_WORDS)
    .sort((a, b) => b.length - a.length)
    .slice(0, 8);
}

function withoutEchoes(words: number[], echoes: number[][]): number[] {
  if (!echoes.some(([first = 0]) => words.includes(first))) return words;
  const kept: number[] = [];
  for (let at = 0; at < words.length; ) {
    const echo = echoes.find((run) => run.every((word, i) => words[at + i] === word));
    if (!echo) kept.push(words[at] as number);
    at += echo?.length ?? 1;
  }
  return kept;
}

const withoutPaths = (text: string): string =>
  text.includes('/') ? text.replace(/(?<![^\s"'“„«(\u3000-\u9fff])(?:https?:\/)?\/[!-~]*[\w/=%-]/g, ' ') : text;

const hashWords = (words: number[]): number => words.reduce((hash, word) => mixed(hash + 1, word), 0);

export const gistOf = (text: string, echoes: number[][]): number =>
  hashWords(withoutEchoes(plainWords(withoutPaths(text)), echoes));

/** The title and the pictures tell pages apart, and count as no words. */
export function printOf({ title, text, media }: PageFacts, echoes: number[][]): number[] {
  const entries = new Set<number>();

  function add(phrase: string, mostWords: number): void {
    const entryOf = (words: number[]): number => (hashWords(words) & HASH_BITS) | Math.min(words.length, mostWords);
    const words = plainWords(phrase);
    const own = withoutEchoes(words, echoes);
    if (own.length > 0) entries.add(entryOf(own));
    if (own.length < words.length) entries.add(entryOf(words) | VERBATIM);
  }

  for (const phrase of withoutPaths(text).split(PHRASE_END)) add(phrase, LENGTH_BITS);
  add(withoutPaths(title), 0);
  add(media.replace(/\?.*/g, ''), 0);
  return [...entries].sort((a, b) => a - b);
}
