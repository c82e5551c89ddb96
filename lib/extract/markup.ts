import { decodeHTML, decodeHTMLAttribute } from 'entities/decode';
import { Tokenizer, type TokenizerCallbacks } from 'htmlparser2';
import { wordSet } from '../links/words';
import { type Interest, PLAIN_MARKUP } from './plain-markup';
import { CDATA, endOfCdata, endOfNoscript, endOfScript } from './raw-text';
import { interned } from './text';

export interface MarkupHandler {
  open(tag: string, selfClosing: boolean): void;
  close(tag: string): void;
  /** Offsets into the source, so that text which nobody wants costs nothing. */
  text(start: number, end: number): void;
  readonly interest: Interest;
}

/** HTML elements that end an `svg` or `math` left open. */
const ENDS_FOREIGN = wordSet(`
  b big blockquote body br center code dd div dl dt em embed h1 h2 h3 h4 h5 h6 head hr i img li listing menu meta nobr
  ol p pre ruby s small span strong strike sub sup table tt u ul var`);
/** Foreign elements that hold HTML. */
const HOLDS_HTML = wordSet('foreignobject desc title mi mo mn ms mtext');

/** The same in either case, and different for the names that most tags have and most questions ask for. */
const bitOf = (length: number, firstCode: number): number => 1 << (length + firstCode);

/** Tags and text as a browser with scripts sees them. It builds no tree, and decodes attributes only on demand. */
export class Markup implements TokenizerCallbacks {
  private readonly tokenizer: Tokenizer;
  /** Where in the source the tokenizer's input starts, and where it is to start next. */
  private offset = 0;
  private resumeAt = -1;
  private tag = '';
  /** Four offsets for each attribute of the current tag: its name's and its value's start and end. */
  private readonly spans: number[] = [];
  private spanCount = 0;
  /** The `bitOf` each attribute's name, which answers most questions at once. */
  private bits = 0;
  /** The open elements that switch between HTML and SVG or MathML. */
  private readonly contexts: string[] = [];
  private foreign = false;
  private nestedForeign = 0;
  private readonly names = new Map<number | string, string>();

  constructor(
    readonly source: string,
    private readonly xml: boolean,
    private readonly handler: MarkupHandler,
  ) {
    this.tokenizer = new Tokenizer({ xmlMode: xml, decodeEntities: false }, this);
  }

  read(): void {
    // The tokenizer knows CDATA everywhere, but in HTML it is a comment that the first `>` ends.
    const readsRight = this.xml || !this.source.includes('CDATA[');
    const input = readsRight ? this.source : this.source.replaceAll(CDATA, '<!?CDATA[');
    for (this.resumeAt = 0; this.resumeAt >= 0; ) {
      this.offset = this.resumeAt;
      this.resumeAt = -1;
      this.tokenizer.reset();
      this.tokenizer.write(input.slice(this.offset));
    }
  }

  /** An attribute of the latest tag that was opened. The name is in lower case. */
  readonly attribute = (name: string): string | undefined => this.find(name, this.spans, this.spanCount, this.bits);

  /** The attributes of the latest tag, to be asked for after others have followed. */
  keepAttributes(): (name: string) => string | undefined {
    const { spanCount, bits } = this;
    const spans = this.spans.slice(0, spanCount);
    return (name) => this.find(name, spans, spanCount, bits);
  }

  textAt(start: number, end: number): string {
    const text = this.source.slice(start, end);
    return text.includes('&') ? decodeHTML(text) : text;
  }

  private find(name: string, spans: number[], count: number, bits: number): string | undefined {
    if (!(bits & bitOf(name.length, name.charCodeAt(0)))) return undefined;
    const { source } = this;
    for (let i = 0; i < count; i += 4) {
      const start = spans[i] as number;
      if ((spans[i + 1] as number) - start !== name.length) continue;
      let same = 0;
      while (same < name.length && (source.charCodeAt(start + same) | 32) === name.charCodeAt(same)) same++;
      if (same < name.length) continue;
      const written = source.slice(spans[i + 2], spans[i + 3]);
      const value = written.includes('\r') ? written.replace(/\r\n?/g, '\n') : written;
      return value.includes('&') ? decodeHTMLAttribute(value) : value;
    }
    return undefined;
  }

  private nameAt(start: number, end: number): string {
    const { source, offset } = this;
    // Short names are most of a page, and fit in a number that finds their string.
    let key = end - start > 4 ? -1 : 0;
    for (let i = start; i < end && key >= 0; i++) {
      const code = source.charCodeAt(offset + i);
      key = code > 0 && code < 128 ? (key << 7) | code : -1;
    }
    const written = key < 0 ? source.slice(offset + start, offset + end) : key;
    const known = this.names.get(written);
    if (known) return known;
    const name = interned(source.slice(offset + start, offset + end).toLowerCase());
    this.names.set(written, name);
    return name;
  }

  private leaveContexts(depth: number): void {
    this.contexts.length = depth;
    this.foreign = depth % 2 === 1;
    if (depth === 0) this.nestedForeign = 0;
  }

  private open(end: number, slash: boolean): void {
    const { contexts } = this;
    if (this.foreign && ENDS_FOREIGN.has(this.tag)) this.leaveContexts(contexts.length - 1);
    const tag = this.tag === 'image' && !this.foreign && !this.xml ? 'img' : this.tag;
    const startsForeign = !this.xml && (tag === 'svg' || tag === 'math');
    const selfClosing = slash && (this.xml || this.foreign || startsForeign);
    const raw = !this.xml && !this.foreign && (tag === 'script' || tag === 'noscript');
    this.handler.open(tag, selfClosing);
    if (selfClosing) this.handler.close(tag);
    else if (raw) this.skipRawText(this.offset + end + 1, tag === 'script' ? endOfScript : endOfNoscript);
    else if (startsForeign || (this.foreign && HOLDS_HTML.has(tag))) {
      if (startsForeign && this.foreign) this.nestedForeign++;
      else this.leaveContexts(contexts.push(tag));
    }
  }

  private skipRawText(start: number, endOf: (source: string, start: number) => number): void {
    this.resumeAt = endOf(this.source, start);
    this.handler.text(start, this.resumeAt);
    this.tokenizer.pause();
  }

  /** Hands over the text between plain tags, up to the next tag that needs the tokenizer. */
  private skipPlainMarkup(start: number): void {
    const { source, handler } = this;
    const plain = PLAIN_MARKUP[handler.interest];
    if (!plain) return;
    for (plain.lastIndex = start; plain.test(source); plain.lastIndex = this.resumeAt) {
      this.resumeAt = Math.max(plain.lastIndex, source.indexOf('<', plain.lastIndex));
      if (this.resumeAt > plain.lastIndex) handler.text(plain.lastIndex, this.resumeAt);
      this.tokenizer.pause();
    }
  }

  isInForeignContext(): boolean {
    return this.foreign;
  }

  onopentagname(start: number, end: number): void {
    this.tag = this.nameAt(start, end);
    this.spanCount = 0;
    this.bits = 0;
    if (this.tag !== 'a' && this.contexts.length === 0 && !this.xml) this.skipPlainMarkup(this.offset + start - 1);
  }

  onattribname(start: number, end: number): void {
    const { spans, spanCount, offset } = this;
    spans[spanCount] = offset + start;
    spans[spanCount + 1] = offset + end;
    spans[spanCount + 2] = 0;
    spans[spanCount + 3] = 0;
    this.spanCount += 4;
    this.bits |= bitOf(end - start, this.source.charCodeAt(offset + start));
  }

  onattribdata(start: number, end: number): void {
    this.spans[this.spanCount - 2] = this.offset + start;
    this.spans[this.spanCount - 1] = this.offset + end;
  }

  onopentagend(end: number): void {
    // The tokenizer ends a tag that was just passed over before it pauses.
    if (this.resumeAt < 0) this.open(end, false);
  }

  onselfclosingtag(end: number): void {
    this.open(end, true);
  }

  onclosetag(start: number, end: number): void {
    const tag = this.nameAt(start, end);
    const { contexts } = this;
    if (contexts.length > 0) {
      if (this.nestedForeign > 0 && (tag === 'svg' || tag === 'math')) this.nestedForeign--;
      else if (tag === contexts.at(-1) || (this.foreign && ENDS_FOREIGN.has(tag)))
        this.leaveContexts(contexts.length - 1);
    }
    this.handler.close(tag);
  }

  ontext(start: number, end: number): void {
    this.handler.text(this.offset + start, this.offset + end);
  }

  oncdata(start: number, end: number, endOffset: number): void {
    this.ontext(start, end - endOffset);
  }

  oncomment(start: number): void {
    const at = this.offset + start - '<!'.length;
    if (this.foreign && this.source.startsWith(CDATA, at)) this.skipRawText(at + CDATA.length, endOfCdata);
  }

  onattribend(): void {}
  onattribentity(): void {}
  ondeclaration(): void {}
  onend(): void {}
  onprocessinginstruction(): void {}
  ontextentity(): void {}
}
