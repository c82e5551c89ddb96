import { describe, expect, test } from 'vitest';
import { readStyleSheet } from '../../lib/extract/css';
import { readDocument } from '../../lib/extract/document';
import { immediateRefresh } from '../../lib/extract/refresh';
import { readXml } from '../../lib/extract/xml';

const SITE = 'https://site.example.com';
const PAGE = `${SITE}/dir/page`;
const read = (markup: string | Buffer, type = 'text/html; charset=utf-8') =>
  readDocument(Buffer.from(markup), PAGE, type, { links: true });
const short = ({ url }: { url: string }) => url.replace(SITE, '');
const urls = (markup: string | Buffer, type?: string) => read(markup, type).links.map(short);

describe('links', () => {
  test.each<[string, string[]]>([
    ['<a href=a>1</a><base href="/en/"><base href="/de/"><a href="#x">', ['/en/a', '/en/#x']],
    ['<base target=_top><base href="data:,"><a href=a>', ['/dir/a']],
    ['<a href="?a=1&amp;b=2&copy=3&#x41;">', ['/dir/page?a=1&b=2&copy=3A']],
    ['<A HREF=" /a-\n\tb " href=/second><a href="/a b#c d">', ['/a-b', '/a%20b#c%20d']],
    ['<a href="/c%23.md"><a href="\\back\\slash">', ['/c%23.md', '/back/slash']],
    ['<a href="http://bad host/#x"><a href="http://[">', ['http://bad host/#x', 'http://[']],
    ['<img srcset="/w_1,h_1/a 1x,/b 2x,\n /c?t=x,y, d">', ['/w_1,h_1/a', '/b', '/c?t=x,y', '/dir/d']],
    [
      '<video src=/v poster=/p><source src=/s><track src=/t></video><object data=/o><embed src=/e>',
      ['/v', '/p', '/s', '/t', '/o', '/e'],
    ],
    ['<frameset><frame src=/f><noframes><a href=/no></noframes></frameset>', ['/f']],
    [
      '<svg><a xlink:href=/a><image href=/i /></a><use href="#s"/><use href="/u#s"/><style/></svg><a href=/z>',
      ['/a', '/i', '/u#s', '/z'],
    ],
    [`<p style="background:url(&quot;/bg&quot;)"><style>@import "/i"; a{mask:url(#m)}</style>`, ['/bg', '/i']],
    ['<input type=IMAGE src=/i><input src=/no><body background=/b><image src=/old>', ['/i', '/b', '/old']],
    ['<iframe src=/no srcdoc="<a href=in>x</a><a href=#here>"></iframe>', ['/dir/in']],
    ['<template shadowrootmode=open><a href=/shadow></a></template>', ['/shadow']],
    ['<script><!-- document.write("<script></script><a href=/no>") --></script><a href=/yes>', ['/yes']],
    ['<a href=/whole>x</a><a href="/cut-o', ['/whole']],
  ])('%s', (markup, expected) => expect(urls(markup)).toEqual(expected));

  test.each([
    '<link rel="dns-prefetch PRECONNECT" href="//cdn.example.net"><link rel=pingback href=/xmlrpc.php>',
    '<template><template></template><a href=/no></template><!-- <a href=/no> -->',
    '<textarea><a href=/no></textarea><xmp><a href=/no></xmp><noscript><img src=/no></noscript><title><a href=/no></title>',
    '<form action=/no><button formaction=/no></button></form>',
    '<a href="">x</a><a href="#">x</a><a href="javascript:void(0);">x</a><img src="data:,x"><iframe src="about:blank">',
    '<a href="/cdn-cgi/l/email-protection#00ff">x</a><meta http-equiv=refresh content=180>',
  ])('none in %s', (markup) => expect(urls(markup)).toEqual([]));

  test('say what a browser does with them', () => {
    const { links } = read(
      '<link rel=stylesheet href=s><link rel=icon href=i><link rel=next href=n><script src=j></script><iframe src=f>',
    );
    expect(links.map(({ element, use }) => `${element} ${use}`)).toEqual([
      'link style',
      'link file',
      'link page',
      'script script',
      'iframe frame',
    ]);
  });

  test('are named by their text, label, title or image', () => {
    const { links } = read(`<a href=1> One <b>&amp;</b>\n two<br>three</a><a href=2 aria-label=Label title=no></a>
      <a href=3 title=Title></a><a href=4><img alt=Picture></a><a href=5>${'long '.repeat(99)}</a>`);
    expect(links.slice(0, 4).map(({ text }) => text)).toEqual(['One & two three', 'Label', 'Title', 'Picture']);
    expect(links[4]?.text).toHaveLength(120);
  });

  test.each([
    ['<a class=new href="/index.php?title=A&action=edit&redlink=1">', true],
    ['<a class=wikilink2 href="/doku.php?id=a">', true],
    ['<a class=nonexistent href=/A>', true],
    ['<a class="missing wiki" href=/wiki/A>', true],
    ['<a class="wiki-page new" href=/wiki/A>', true],
    ['<a class="internal absent" href=/wiki/A>', true],
    ['<span class=wikicreatelink><a href=/bin/create/A>', true],
    ['<a class=new href=/arrivals>', undefined],
    ['<a class="button missing" href=/pets>', undefined],
    ['<span class=wikicreatelink></span><a href=/A>', undefined],
  ])('red link: %s', (markup, red) => expect(read(markup).links[0]?.missingPage).toBe(red));
});

describe('encodings', () => {
  test('a legacy page sends its queries in its own encoding', () => {
    const latin = Buffer.from('<meta charset=windows-1252><a href="/café?q=é&#x4e00;#é">', 'latin1');
    expect(urls(latin, 'text/html')).toEqual(['/caf%C3%A9?q=%E9%26%2319968%3B#%C3%A9']);
    const japanese = Buffer.from('<a href="/\x82\xa0?\x82\xa0">', 'latin1');
    expect(urls(japanese, 'text/html;charset="Shift_JIS"')).toEqual(['/%E3%81%82?%82%A0']);
  });

  test('a byte order mark beats the header', () => {
    expect(urls(Buffer.from('\ufeff<a href="?é">', 'utf16le'), 'text/html; charset=latin1')).toEqual([
      '/dir/page?%C3%A9',
    ]);
  });

  test('XHTML is read as XML', () => {
    const xhtml =
      '<?xml version="1.0" encoding="ISO-8859-1"?><html><title/><script src="s"/><![CDATA[<a href="no">]]><a href="é"/></html>';
    expect(urls(Buffer.from(xhtml, 'latin1'), 'application/xhtml+xml')).toEqual(['/dir/s', '/dir/%C3%A9']);
  });
});

test('a page has its first title and all its anchors, with or without links', () => {
  const markup =
    '<svg><title>Icon</title></svg><title> A &amp;\n B </title><title>No</title><p id="caf&eacute;"><a name=old href=x><input name=no>';
  const content = readDocument(Buffer.from(markup), PAGE, 'text/html', { links: false });
  expect(content).toMatchObject({ title: 'A & B', anchors: ['café', 'old'], links: [] });
});

describe('a refresh', () => {
  test.each([
    ['0; url=/next', '/next'],
    [`0;URL = '/next' and more`, '/next'],
    ['0,next', '/dir/next'],
    ['.5 "/next', '/next'],
    ['1; url=/next', '/next'],
    ['30; url=/next', undefined],
    ['0', undefined],
    ['0; url=page#top', undefined],
    ['url=/next', undefined],
    ['0x; url=/next', undefined],
  ])('%s', (value, target) => expect(immediateRefresh(value, PAGE)).toBe(target && SITE + target));

  test('is a hop when it is immediate, and a link when it is slow', () => {
    const meta = (content: string) => `<meta HTTP-EQUIV=Refresh content="${content}">`;
    expect(read(meta('0;url=/a')).refresh).toBe(`${SITE}/a`);
    expect(read(`<noscript>${meta('0;url=/a')}</noscript>`).refresh).toBeUndefined();
    expect(read(meta('9;url=/a')).refresh).toBeUndefined();
    expect(urls(meta('9;url=/a'))).toEqual(['/a']);
  });
});

test('a style sheet links to its imports, images and fonts', () => {
  const css = `@import url(a.css) supports(background: url(no)); @IMPORT 'b.css'; @namespace svg url(http://www.w3.org/2000/svg);
    /* url(no) */ p { content: "url(no)"; background: URL( "../c\\ d.png" ), image-set("e.png" type("image/png")), url(data:,x) }
    @font-face { src: local("no"), url(f.woff) format("woff") }`;
  expect(readStyleSheet(Buffer.from(css), PAGE, 'text/css').map((link) => `${link.use} ${short(link)}`)).toEqual([
    'style /dir/a.css',
    'style /dir/b.css',
    'file /c%20d.png',
    'file /dir/e.png',
    'file /dir/f.woff',
  ]);
});

describe('XML', () => {
  const entries = (xml: string) =>
    readXml(Buffer.from(xml), PAGE, 'application/xml').map((link) => `${link.element} ${link.use} ${short(link)}`);

  test('a sitemap and an index of them', () => {
    expect(
      entries(`<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"><url><loc>\n ${SITE}/a?b=1&amp;c=2 </loc>
        <image:image><image:loc><![CDATA[${SITE}/i.png]]></image:loc></image:image></url><url><loc>${SITE}/cut-o`),
    ).toEqual(['sitemap page /a?b=1&c=2', 'feed file /i.png']);
    expect(entries(`<s:sitemapindex><s:sitemap><s:loc>${SITE}/1.xml</s:loc></s:sitemap></s:sitemapindex>`)).toEqual([
      'sitemap file /1.xml',
    ]);
  });

  test('RSS and Atom', () => {
    expect(
      entries(`<rss><channel><item><link>/post</link><guid isPermaLink="false">${SITE}/no</guid><enclosure url="/a.mp3"/>
        <description>&lt;a href="/inside">x&lt;/a></description></item></channel></rss>`),
    ).toEqual(['feed page /post', 'feed file /a.mp3', 'feed page /inside']);
    expect(
      entries(
        `<feed xml:base="/blog/"><id>${SITE}/no</id><link rel="hub" href="/no"/><entry><link href="one"/></entry></feed>`,
      ),
    ).toEqual(['feed page /blog/one']);
  });
});
