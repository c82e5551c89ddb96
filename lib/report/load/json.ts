import * as v from 'valibot';
import type { Draft } from './draft';
import { cutShort, MAX_NESTING, MAX_PART_LENGTH, tooDeep, tooLong } from './limits';
import { parseField } from './schema';

const QUOTE = 0x22;
const BACKSLASH = 0x5c;
const OPEN_LIST = 0x5b;
const CLOSE_LIST = 0x5d;
const OPEN_OBJECT = 0x7b;
const CLOSE_OBJECT = 0x7d;

function parseJson(path: string, text: string): Record<string, unknown> {
  try {
    return JSON.parse(text);
  } catch {
    throw new Error(`${path}: This is not valid JSON.`);
  }
}

/**
 * A report may be longer than the longest string. So each entry of `links` is cut out and parsed by itself,
 * and leaves a 0 in the frame around it, which is parsed last.
 */
export class JsonReader {
  private frame = '';
  /** What came since the last cut. */
  private piece = '';
  private depth = 0;
  private inString = false;
  private escaped = false;
  private inLinks = false;

  constructor(private readonly draft: Draft) {}

  write(chunk: string): void {
    let start = 0;
    const cut = (end: number): string => {
      const text = this.piece + chunk.slice(start, end);
      this.piece = '';
      start = end;
      return text;
    };
    for (let at = 0; at < chunk.length; at++) {
      const code = chunk.charCodeAt(at);
      if (this.escaped) this.escaped = false;
      else if (code === QUOTE) this.inString = !this.inString;
      else if (this.inString) this.escaped = code === BACKSLASH;
      else if (code === OPEN_LIST || code === OPEN_OBJECT) {
        if (++this.depth > MAX_NESTING) throw tooDeep();
        if (this.depth === 2) this.openField(cut(at + 1));
        else if (this.depth === 3 && this.inLinks) this.frame += `${cut(at)}0`;
      } else if (code === CLOSE_LIST || code === CLOSE_OBJECT) {
        if (--this.depth === 2 && this.inLinks)
          this.draft.addLink(parseJson(`links.${this.draft.links.length}`, cut(at + 1)));
      }
    }
    this.piece += chunk.slice(start);
    if (Math.max(this.piece.length, this.frame.length) > MAX_PART_LENGTH) throw tooLong();
  }

  private openField(text: string): void {
    this.frame += text;
    this.inLinks = /"links"\s*:\s*\[$/.test(text);
    // A newer report must be refused as that, and not for the first field that has changed.
    const version = /"formatVersion"\s*:\s*(\d+)/.exec(text)?.[1];
    if (version) this.draft.checkVersion(Number(version));
  }

  end(): void {
    if (this.depth > 0) throw cutShort();
    const { formatVersion, run, pages, links } = parseJson('file', this.frame + this.piece);
    this.draft.checkVersion(formatVersion);
    this.draft.setRun(run);
    const holes = v.array(v.literal(0, 'Expected an object'));
    parseField('links', v.pipe(holes, v.length(this.draft.links.length, 'Expected one list of objects')), links);
    for (const [index, page] of parseField('pages', v.optional(v.array(v.unknown()), []), pages).entries())
      this.draft.addPage(page, index);
  }
}
