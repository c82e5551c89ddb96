// An address taken apart into the names that the action guard judges.
import { FILE_ENDINGS, MANUAL_HOSTS, MANUALS, SCRIPT_ENDINGS, SUBJECT_FOLDERS } from './action-words';
import { unescaped, wordsOf } from './words';

/** A path segment, or a key or value of the query. */
export interface Name {
  text: string;
  /** Without the ending. */
  words: string[];
  /** The words run together, so that all spellings of a name are one. */
  plain: string;
  ending: string;
  /** It ends as a program does: `.php`. */
  script: boolean;
  /** It ends as a stored page or file does: `.html`. */
  document: boolean;
  /** It starts with a capital, as the title of an encyclopedia's article does. */
  titled: boolean;
}

export interface Route {
  names: Name[];
  parameters: [key: string, value: string][];
  /** The position of the first folder such as `docs`: -1 for such a subdomain, infinite without one. */
  manualFrom: number;
  /** The path holds a year and a month, as a blog post's does. */
  dated: boolean;
}

const LONGEST_NAME = 200;

export function nameOf(whole: string): Name {
  const text = whole.slice(0, LONGEST_NAME);
  const dot = text.lastIndexOf('.');
  const ending = dot < 0 ? '' : text.slice(dot + 1).toLowerCase();
  const script = SCRIPT_ENDINGS.has(ending);
  const document = /^[sx]?html?$/.test(ending) || FILE_ENDINGS.has(ending);
  const words = wordsOf(script || document || ending === 'json' ? text.slice(0, dot) : text);
  return { text, words, plain: words.join(''), ending, script, document, titled: /^\p{Lu}[^:]*$/u.test(text) };
}

export function routeOf({ hostname, pathname: path, search }: Pick<URL, 'hostname' | 'pathname' | 'search'>): Route {
  const names = path
    .split('/')
    .filter(Boolean)
    .map((segment) => nameOf(unescaped(segment.replace(/[;!].*/, ''))));
  const area = names.findIndex(({ plain }) => MANUALS.has(plain));
  const inHost = MANUAL_HOSTS.has(hostname.slice(0, hostname.indexOf('.')));
  return {
    names,
    parameters: search ? [...new URLSearchParams(search.replaceAll(';', '&'))] : [],
    manualFrom: area < 0 ? (inHost ? -1 : Number.POSITIVE_INFINITY) : area,
    dated: /\/(?:19|20)\d\d\/[01]?\d\//.test(path),
  };
}

/** Whether the name at a position is the subject of a page, and no command. */
export function isArticle({ names, manualFrom, dated }: Route, at: number): boolean {
  const name = names[at];
  const folder = names[at - 1]?.plain ?? '';
  const runs = name?.script && !(manualFrom < at && /^\w+\.[\w-]+\.php$/.test(name.text));
  if (!name || runs || /^\p{L}+:\p{L}/u.test(name.text)) return false;
  if (MANUALS.has(folder) || (dated && isId(folder))) return true;
  if (SUBJECT_FOLDERS.has(folder) && at === names.length - 1) return true;
  // In `/docs/budget/delete` the documents are things to act on.
  const isResource = manualFrom === at - 2 && /^docs?$/.test(names[manualFrom]?.plain ?? '') && folder !== 'api';
  return manualFrom < at && (!isResource || name.document);
}

export const isId = (text: string): boolean => /^(?:\d+|(?=.*\d)[\da-f-]{8,})$/i.test(text);

/** Long, and with digits among its letters: no word and no headline. */
export const isSecret = (text: string): boolean =>
  text.length >= 6 &&
  /^[\w.~%=+:-]+$/.test(text) &&
  (/\d[a-z]+\d|[a-z]\d+[a-z]+\d/i.test(text) || /^[a-z]{3,}\d{3,}$/i.test(text) || /^[a-z\d]{24,}$/i.test(text));
