import fc from 'fast-check';
import { type DefaultTreeAdapterTypes, parse } from 'parse5';
import { expect, test } from 'vitest';
import { linksOf } from '../../lib/extract/attributes';
import { readStyleSheet } from '../../lib/extract/css';
import { readDocument, readMarkup } from '../../lib/extract/document';
import { createResolver } from '../../lib/extract/resolve';
import { readXml } from '../../lib/extract/xml';
import { normalise } from '../../lib/links/address';
import { actionInAddress, maskTokens } from '../../lib/links/guard';
import { Traps } from '../../lib/links/traps';

const PAGE = 'https://site.example.com/dir/page?q=1';
const SEEDED = { seed: 7, numRuns: 3000 };
const joined = (part: fc.Arbitrary<string>, maxLength: number) =>
  fc.array(part, { maxLength, size: 'max' }).map((parts) => parts.join(''));

const value = joined(
  fc.constantFrom(...'a b/ ../ ? # = &amp; &copy &#47; &lt %41 é < > \\ //h : . `'.split(' '), ' ', '\n', '\r\n'),
  4,
);
const attribute = fc
  .tuple(
    fc.constantFrom(' ', '\n', '/', ' / '),
    fc.constantFrom('href', 'HREF', 'src', 'id', 'name', 'x'),
    fc.constantFrom('=', ' = '),
    fc.constantFrom('"', "'", ''),
    value,
  )
  .map(([gap, name, equals, quote, text]) => gap + name + equals + quote + text + quote);
const name = fc.constantFrom(
  ...'a A a img area p div b span script style textarea title template noscript iframe xmp noframes base video'.split(
    ' ',
  ),
);
const openTag = fc
  .tuple(name, joined(attribute, 3), fc.constantFrom('>', '>', '/>'))
  .map((parts) => `<${parts.join('')}`);
const oddity = fc.constantFrom(...'text <!-- --> --!> <!--> <! <? < </ > " <![CDATA[ ]]> <!doctype &'.split(' '));
const drawing = joined(
  fc.constantFrom(
    '<a href="s"/>',
    '<title/>',
    '<style/>',
    '<g id="g">',
    '<svg></svg>',
    '<![CDATA[><a href="c">]]>',
    '<desc><a href="d"></a></desc>',
  ),
  3,
);
const markup = joined(
  fc.oneof(
    openTag,
    openTag,
    name.map((tag) => `</${tag}>`),
    oddity,
    drawing.map((inner) => `<svg>${inner}</svg>`),
  ),
  14,
);

function elementsOf(node: DefaultTreeAdapterTypes.ParentNode): DefaultTreeAdapterTypes.Element[] {
  return node.childNodes.flatMap((child) =>
    'tagName' in child && child.tagName !== 'template' ? [child, ...elementsOf(child)] : [],
  );
}

/** What a browser's tree holds. It may repeat and reorder elements, so these are sets. */
function inBrowser(html: string) {
  const elements = elementsOf(parse(html)).map(({ tagName, attrs, namespaceURI }) => ({
    tag: tagName,
    isHtml: namespaceURI.endsWith('xhtml'),
    attribute: (wanted: string) => attrs.find((found) => found.name === wanted)?.value,
  }));
  const base = elements
    .find((e) => e.tag === 'base' && e.isHtml && e.attribute('href') !== undefined)
    ?.attribute('href');
  const resolve = createResolver(URL.parse(base ?? '', PAGE)?.href ?? PAGE);
  return {
    links: new Set(elements.flatMap((element) => linksOf(element, resolve)).map(({ url }) => url)),
    anchors: new Set(
      elements.flatMap((e) => [e.attribute('id'), e.tag === 'a' && e.attribute('name')]).filter(Boolean),
    ),
  };
}

test('links and anchors are those that a browser finds', () => {
  fc.assert(
    fc.property(markup, (html) => {
      const { links, anchors } = readMarkup(html, PAGE, { links: true });
      expect({ links: new Set(links.map(({ url }) => url)), anchors: new Set(anchors) }).toEqual(inBrowser(html));
    }),
    SEEDED,
  );
});

test("the resolver's short cuts give what the URL parser gives", () => {
  const reference = joined(
    fc.oneof(value, fc.constantFrom('#', 'http:', 'http://', 'mailto:', '[', '"', '\t', '^', '{')),
    4,
  );
  fc.assert(
    fc.property(reference, (written) => {
      const text = written.trim();
      fc.pre(text !== '' && text !== '#');
      expect(createResolver(PAGE)(written)).toBe(normalise(text, PAGE));
    }),
    SEEDED,
  );
});

function readEveryWay(bytes: Uint8Array) {
  return [
    ...readDocument(bytes, PAGE, 'text/html', { links: true }).links,
    ...readDocument(bytes, PAGE, 'application/xhtml+xml', { links: true }).links,
    ...readStyleSheet(bytes, PAGE, 'text/css'),
    ...readXml(bytes, PAGE, 'text/xml'),
  ];
}

test('any bytes give links with an address and a short text', () => {
  const charset = fc.constantFrom('utf-16', 'iso-2022-kr', 'iso-2022-jp', 'x-user-defined', 'gb18030', 'nonsense');
  const text = fc.oneof(
    markup,
    fc.string({ unit: 'binary' }),
    charset.map((label) => `<?xml encoding="${label}"?><meta charset=${label}><a href="?é&#xd800;">`),
    fc.constantFrom('url(', '@import "', '\\', '<loc>', '</loc>', '<img srcset="', '<p style="'),
  );
  fc.assert(
    fc.property(
      fc.oneof(
        fc.uint8Array(),
        joined(text, 5).map((all) => Buffer.from(all)),
      ),
      (bytes) => {
        for (const link of readEveryWay(bytes)) expect(link.url.length > 0 && link.text.length <= 120).toBe(true);
      },
    ),
    { ...SEEDED, numRuns: 1000 },
  );
});

// Work that grew with the square of these sizes would run into the test's timeout.
test.each([
  ['', '<div>', ''],
  ['', '<svg><desc>', ''],
  ['<a href=/x>', '<span class="x">', '</a>'],
  ['', '<code>x</code>', ''],
  ['', '<script></script>', ''],
  ['<a ', 'x=1 ', '>'],
  ['<a href=/x>', ' ', '</a>'],
  ['<a href=/x onclick="', 'confirm', '">'],
  ['<img srcset="a ', '(x)', '">'],
  ['<img srcset="a', ',', 'b">'],
  ['<title>', 'domain ', '</title>'],
  ['<p>', '"/', ''],
  ['<meta http-equiv=refresh content="', '0', 'x">'],
  ['<style>a{b:url(x);c:', '(', '</style>'],
])('%s%s… is read to its end', (start, part, end) => {
  const bytes = Buffer.from(`${start}${part.repeat(400_000 / part.length)}${end}<a href="/last">`);
  expect(readEveryWay(bytes).map(({ url }) => url)).toContain('https://site.example.com/last');
});

test.each(['a/', 'a=1&', '1a', '%25', 'user', '-', '1-'])('an address of endless %s is judged', (part) => {
  for (const url of ['/', '/?', '/?a='].map((start) => `https://site.example.com${start}${part.repeat(40_000)}`)) {
    const traps = new Traps();
    traps.notePage(url, undefined, [`${url}/a/`]);
    expect(traps.isTrap(url, PAGE)).toBe(false);
    expect(actionInAddress(new URL(url))).toBeUndefined();
    expect(maskTokens(url)).toContain('https://site.example.com/');
  }
});

test('passing over plain markup changes nothing that is read of a page', () => {
  const part = fc.constantFrom(
    '<span class="createlink">',
    '<span class="pre">',
    '<span class="icon-trash">',
    '<span class="icon-trash>x">',
    '<code>',
    '</code>',
    '<em class="e">',
    '<i class="fa-sign-out">',
    '&nbsp;',
    'Log out',
    '</span>',
    '<p>',
    '</p>',
    '<p id="p">',
    '<li class="a>b">',
    '</li >',
    'text < 1',
    ' ',
    '<a href="/a">',
    '<A\nhref=/b>',
    '</a>',
    '<div style="background:url(/c.png)">',
    '</div>',
    '<svg>',
    '</svg>',
    '<template>',
    '</template>',
    '<title>',
    '</title>',
    '<style>',
    '</style>',
    '<textarea>',
    '</textarea>',
    '<!--',
    '-->',
    '<img src="/d.png">',
  );
  const read = (markup) => readMarkup(markup, 'http://site.example.com/', { links: true });
  // Tags in upper case always go through the tokenizer. Where they are only text, their case shows in it.
  const shouted = (markup) => markup.replace(/<\/?\w+/g, (tag) => tag.toUpperCase());
  const lowered = ({ links, anchors }) => JSON.stringify({ links, anchors }).toLowerCase();
  const long = `<p>${'word '.repeat(3000)}</p>`;
  const start = fc.constantFrom('', '<a href="/a">', long);
  fc.assert(
    fc.property(start, joined(part, 20), (head, rest) => {
      const [skipping, reading] = [read(head + rest), read(shouted(head + rest))];
      expect(lowered(skipping)).toBe(lowered(reading));
      expect(skipping.evidence.gist).toBe(reading.evidence.gist);
    }),
    { seed: 5, numRuns: 5000 },
  );
  fc.assert(
    fc.property(joined(part, 30), (rest) => {
      const [inLong, inShort] = [read(long + rest), read(`<p></p>${rest}`)];
      expect([inLong.links, inLong.anchors]).toEqual([inShort.links, inShort.anchors]);
    }),
    { seed: 5, numRuns: 2000 },
  );
});

test('pages of one folder resolve what depends on their own name apart', () => {
  const markup = Buffer.from('<a href="?q">1</a><a href="#f">2</a><a href="http:?r">3</a><a href="x#f">4</a>');
  for (const name of ['a', 'b']) {
    const page = `http://site.example.com/docs/${name}`;
    const { links } = readDocument(markup, page, 'text/html', { links: true });
    expect(links.map(({ url }) => url)).toEqual([
      `${page}?q`,
      `${page}#f`,
      `${page}?r`,
      'http://site.example.com/docs/x#f',
    ]);
  }
});
