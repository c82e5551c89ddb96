import { decodeHTML, decodeHTMLAttribute } from 'entities';
import { QuoteType, Tokenizer } from 'htmlparser2';

export interface Span {
  start: number;
  end: number;
}

/** The span covers the name and the value with its quotes. */
export interface Attribute extends Span {
  value: string;
}

export interface Tag {
  /** In lower case; an end tag's begins with a slash. */
  name: string;
  start: number;
  attributes: Map<string, Attribute>;
  /** The text up to the next tag. */
  text: string;
}

const ignore = (): void => {};

/** Hands over each tag with its position. Exports leave most elements open, so an HTML parser's tree is of no use. */
export function forEachTag(source: string, take: (tag: Tag) => void): void {
  let tag: Tag | undefined;
  let attribute = { name: '', start: 0, end: 0, value: '' };
  const flush = (): void => tag && take(tag);
  const begin = (prefix: string, start: number, end: number): void => {
    flush();
    const name = prefix + source.slice(start, end).toLowerCase();
    tag = { name, start: source.lastIndexOf('<', start), attributes: new Map(), text: '' };
  };
  const tokenizer = new Tokenizer(
    { decodeEntities: false },
    {
      onopentagname: (start, end) => begin('', start, end),
      onclosetag: (start, end) => begin('/', start, end),
      onattribname(start, end) {
        attribute = { name: source.slice(start, end).toLowerCase(), start, end, value: '' };
      },
      onattribdata(start, end) {
        attribute.value += source.slice(start, end);
      },
      onattribend(quote, end) {
        const { name, start, value } = attribute;
        if (quote === QuoteType.NoValue || tag?.attributes.has(name)) return;
        tag?.attributes.set(name, { start, end, value: decodeHTMLAttribute(value) });
      },
      ontext(start, end) {
        if (tag) tag.text += decodeHTML(source.slice(start, end));
      },
      onend: flush,
      // A bare `<script>` or `<title>` in a description must not swallow the rest of the file.
      isInForeignContext: () => true,
      onattribentity: ignore,
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
      onopentagend: ignore,
      onprocessinginstruction: ignore,
      onselfclosingtag: ignore,
      ontextentity: ignore,
    },
  );
  tokenizer.write(source);
  tokenizer.end();
}
