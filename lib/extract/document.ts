import { percentEncodeAfterEncoding } from '@exodus/bytes/whatwg.js';
import { parseAddress } from '../links/address';
import type { FoundLink, PageContent } from '../model/found';
import { LINK_TAGS, type LinkElement, linksOf } from './attributes';
import { linksInCss } from './css-links';
import { decode } from './decode';
import { evidenceOf } from './evidence';
import { Markup, type MarkupHandler } from './markup';
import { PageReader } from './page-reader';
import type { Interest } from './plain-markup';
import { immediateRefresh } from './refresh';
import { createResolver, type Resolver } from './resolve';
import { detached, oneLine } from './text';

const LONGEST_TITLE = 200;
/** Enough of a link's raw text to fill its line, however it is indented. */
const MOST_LINK_TEXT = 1000;
const DEEPEST_SRCDOC = 3;
/** A page of this length that has no end was probably read only in part. */
const SHORTEST_SAMPLE = 30_000;
const BREAKS_LINE = /^(?:br|div|p|li|td|h[1-6])$/;

interface Source {
  text: string;
  url: string;
  encoding: string;
  xml: boolean;
  links: boolean;
  /** How many `srcdoc` frames lie around it. */
  depth: number;
}

class DocumentReader implements MarkupHandler {
  private readonly markup: Markup;
  private readonly page: PageReader;
  /** Links wait until the end, since a `<base>` also governs those before it. */
  private readonly found: (LinkElement | ((resolve: Resolver, base: string) => FoundLink[]))[] = [];
  private readonly anchors: string[] = [];
  private base: string | undefined;
  private title: string | undefined;
  private refresh: string | undefined;
  private anchor: Required<LinkElement> | undefined;
  private span: string | undefined;
  /** The element whose text is no content. */
  private rawTag = '';
  private rawText = '';
  /** For each open template, whether it is inert. One that declares a shadow root is not. */
  private readonly templates: boolean[] = [];
  private inert = 0;
  private ended = false;
  private hasScript = false;

  constructor(private readonly source: Source) {
    this.markup = new Markup(source.text, source.xml, this);
    this.page = new PageReader(source.url);
  }

  read(): PageContent {
    const { text, url, encoding } = this.source;
    this.markup.read();
    this.endRawText();
    const declared = this.base === undefined ? undefined : parseAddress(this.base, url)?.href;
    const base = declared && !/^(?:data|javascript):/.test(declared) ? declared : url;
    const legacy = !/^(?:utf-|replacement)/.test(encoding);
    const resolve = createResolver(
      base,
      legacy ? (q) => percentEncodeAfterEncoding(encoding, q, ' "#\'<>') : undefined,
    );
    const links: FoundLink[] = [];
    for (const item of this.found) {
      for (const link of typeof item === 'function' ? item(resolve, base) : linksOf(item, resolve)) links.push(link);
    }
    const title = detached(oneLine(this.title ?? '', LONGEST_TITLE));
    const cut = !this.ended && text.length > SHORTEST_SAMPLE;
    const content: PageContent = {
      links,
      anchors: this.anchors,
      title,
      evidence: evidenceOf({ ...this.page.finish(title), cut, size: text.length }),
    };
    if (!this.hasScript) content.scriptless = true;
    const refresh = this.refresh && immediateRefresh(this.refresh, base, url);
    return refresh ? { ...content, refresh } : content;
  }

  get interest(): Interest {
    if (this.span !== undefined || this.rawTag) return 'all';
    return this.anchor ? 'label' : this.page.done ? 'links' : 'text';
  }

  open(tag: string): void {
    const { attribute } = this.markup;
    if (tag === 'template') this.openTemplate();
    if (this.inert || tag === 'template') return;
    if (!this.page.done) this.page.open(tag, attribute);
    const id = attribute('id');
    if (id) this.anchors.push(id);
    if (this.source.links) this.noteLinks(tag);
    switch (tag) {
      case 'a': {
        const name = attribute('name');
        if (name) this.anchors.push(name);
        break;
      }
      case 'base':
        if (!this.markup.isInForeignContext()) this.base ??= attribute('href');
        break;
      case 'meta':
        if (attribute('http-equiv')?.toLowerCase() === 'refresh') this.refresh ??= attribute('content');
        break;
      case 'title':
        if (!this.markup.isInForeignContext()) this.rawTag = tag;
        break;
      case 'style':
      case 'script':
      case 'noscript':
        this.hasScript ||= tag === 'script';
        this.rawTag = tag;
    }
  }

  close(tag: string): void {
    if (tag === 'template' && this.templates.pop()) this.inert--;
    if (this.inert || tag === 'template') return;
    if (!this.page.done) this.page.close(tag);
    this.span = undefined;
    this.ended ||= tag === 'body' || tag === 'html';
    if (tag === 'a') this.anchor = undefined;
    else if (this.rawTag) this.endRawText();
  }

  text(start: number, end: number): void {
    const { anchor, markup, page, rawTag } = this;
    if (this.inert) return;
    if (rawTag) {
      const text = rawTag === 'title' ? markup.textAt(start, end) : markup.source.slice(start, end);
      this.rawText += text;
      if (page.wantsText) page.text(text);
      return;
    }
    if (page.wantsText) page.text(markup.textAt(start, end));
    if (anchor && anchor.text.length < MOST_LINK_TEXT) anchor.text += markup.textAt(start, end);
  }

  private openTemplate(): void {
    const inert = !/^(?:open|closed)$/i.test(this.markup.attribute('shadowrootmode') ?? '');
    this.templates.push(inert);
    if (inert) this.inert++;
  }

  private noteLinks(tag: string): void {
    const { anchor, markup, source } = this;
    const wrapperClass = this.span ?? '';
    this.span = tag === 'span' ? markup.attribute('class') : undefined;
    if (tag === 'a') {
      this.anchor = { tag, attribute: markup.keepAttributes(), text: '', imageText: '', iconClass: '', wrapperClass };
      this.found.push(this.anchor);
      return;
    }
    if (anchor && (tag === 'i' || tag === 'span' || tag === 'svg')) {
      anchor.iconClass ||= this.span ?? markup.attribute('class') ?? '';
    }
    if (anchor && tag !== 'span' && tag !== 'code') {
      anchor.imageText ||= markup.attribute('alt') ?? markup.attribute('aria-label') ?? markup.attribute('title') ?? '';
      if (BREAKS_LINE.test(tag)) anchor.text += ' ';
    }
    if (LINK_TAGS.has(tag) || markup.attribute('style')) this.found.push({ tag, attribute: markup.keepAttributes() });
    const text = tag === 'iframe' && source.depth < DEEPEST_SRCDOC && markup.attribute('srcdoc');
    if (!text) return;
    this.found.push((_, url) => {
      const { links } = new DocumentReader({ ...source, text, url, xml: false, depth: source.depth + 1 }).read();
      return links.filter((link) => !link.url.startsWith(`${url}#`));
    });
  }

  private endRawText(): void {
    const { rawTag, rawText } = this;
    if (rawTag === 'title') this.title ??= rawText;
    if (rawTag === 'style' && this.source.links) this.found.push((resolve) => linksInCss(rawText, resolve));
    this.rawTag = '';
    this.rawText = '';
  }
}

/** Reads an HTML or XHTML page, or the start of one. */
export function readDocument(
  bytes: Uint8Array,
  url: string,
  contentType: string,
  { links }: { links: boolean },
): PageContent {
  const xml = /^[^;]*xml/i.test(contentType);
  return new DocumentReader({ ...decode(bytes, contentType, xml ? 'xml' : 'html'), url, xml, links, depth: 0 }).read();
}

/** Reads markup that is text already, such as a serialised live page. */
export const readMarkup = (text: string, url: string, { links }: { links: boolean }): PageContent =>
  new DocumentReader({ text, encoding: 'utf-8', url, xml: false, links, depth: 0 }).read();
