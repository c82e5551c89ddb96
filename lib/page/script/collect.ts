import { LINK_TAGS, type LinkElement, linksOf } from '../../extract/attributes';
import { linksInCss } from '../../extract/css-links';
import { createResolver } from '../../extract/resolve';
import { oneLine } from '../../extract/text';
import type { FoundLink } from '../../model/found';
import { attributeOf } from './dom';

export interface Occurrence {
  link: FoundLink;
  node: Element;
}

export interface Collection {
  title: string;
  occurrences: Occurrence[];
  anchors: string[];
}

const LONGEST_TITLE = 200;

/** Unlike `innerText`, this needs no layout, and gives the guard the labels that styles hide. */
function textOf(node: Node): string {
  if (node instanceof Text) return node.data;
  if (!(node instanceof Element) || /^(?:style|script)$/.test(node.localName)) return '';
  const children = node instanceof HTMLSlotElement ? node.assignedNodes({ flatten: true }) : [...node.childNodes];
  const text = children.map(textOf).join('');
  return /^(?:br|div|p|li|td|h\d)$/.test(node.localName) ? ` ${text} ` : text;
}

function describe(node: Element, tag: string): LinkElement {
  const attribute = (name: string): string | undefined => attributeOf(node, name);
  if (tag !== 'a') return { tag, attribute };
  const image = node.querySelector('[alt], [aria-label], [title]');
  const imageText = image && ['alt', 'aria-label', 'title'].map((name) => attributeOf(image, name)).find(Boolean);
  const wrapper = node.parentElement?.localName === 'span' ? node.parentElement.className : '';
  const iconClass = node.querySelector('i, span, svg')?.getAttribute('class') ?? '';
  return { tag, attribute, text: textOf(node), imageText: imageText ?? '', wrapperClass: wrapper, iconClass };
}

/** An anchor encodes a query in the page's own encoding, which `URL` does not. */
function encodeQuery(query: string): string {
  const anchor = document.createElementNS('http://www.w3.org/1999/xhtml', 'a') as HTMLAnchorElement;
  anchor.href = `http://localhost/?${query}`;
  return anchor.search.slice(1);
}

/** The links and ids of this frame as it stands, with its open shadow roots, in document order. */
export function collect(): Collection {
  const resolve = createResolver(document.baseURI, encodeQuery);
  const occurrences: Occurrence[] = [];
  const anchors: string[] = [];
  const sheets = new Set<CSSStyleSheet>();

  /** The rules and not the element's text, which lacks what scripts have inserted. */
  function readSheet(sheet: CSSStyleSheet | null | undefined, node: Element): void {
    if (!sheet || sheets.has(sheet)) return;
    sheets.add(sheet);
    const css = Array.from(sheet.cssRules, ({ cssText }) => cssText).join('\n');
    for (const link of linksInCss(css, resolve)) occurrences.push({ link, node });
  }

  function read(root: Document | ShadowRoot): void {
    for (const node of root.querySelectorAll('*')) {
      const tag = String(node.localName).toLowerCase();
      for (const id of [attributeOf(node, 'id'), tag === 'a' && attributeOf(node, 'name')]) if (id) anchors.push(id);
      if (LINK_TAGS.has(tag) || attributeOf(node, 'style')) {
        for (const link of linksOf(describe(node, tag), resolve)) occurrences.push({ link, node });
      }
      if (tag === 'style') readSheet((node as HTMLStyleElement).sheet, node);
      if (node.shadowRoot instanceof ShadowRoot) read(node.shadowRoot);
    }
    // A constructed sheet has no element, so one that is never shown stands in.
    for (const sheet of root.adoptedStyleSheets) readSheet(sheet, document.createElement('style'));
  }

  read(document);
  return { title: oneLine(document.title, LONGEST_TITLE), occurrences, anchors };
}
