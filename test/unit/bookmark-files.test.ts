import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { bookmarkFileRequest, cleanedFile } from '../../lib/bookmarks/file-check';
import { parseBookmarkFile } from '../../lib/bookmarks/file-parse';
import { bookmarkFileOf } from '../../lib/bookmarks/file-write';
import { archiveUrl } from '../../lib/links/archive';
import { Note } from '../../lib/model/link';

const DOCTYPE = '<!DOCTYPE NETSCAPE-Bookmark-file-1>';
const DEAD = `        <DT><A HREF="http://a.example/dead" ADD_DATE="5" ICON="data:image/png;base64,AA==" TAGS="x,y">Dead</A>
        <DD>Two lines on <script>,
with <a href="http://a.example/aside">a link</a>
`;
const EXPORT = `${DOCTYPE}
<META HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=UTF-8">
<TITLE>Bookmarks</TITLE>
<H1>Menu</H1>
<DL><p>
    <DT><H3 ADD_DATE="1">Café &amp; bar</H3>
    <DD>About the folder
    <DL><p>
${DEAD}        <DT><H3>Inner</H3>
        <DL><p>
            <DT><A HREF="http://a.example/old?a=1&copy=2#part" SHORTCUTURL="o">Old &lt;b&gt;</A>
        </DL><p>
    </DL><p>
    <HR>    <DT><A HREF="javascript:alert(1)">Tool</A>
</DL><p>
`;

const read = (file: string | Buffer) =>
  bookmarkFileRequest('b.html', Buffer.from(file)).seeds.flatMap(({ url: folder, links }) =>
    links.map(({ url, text }) => [folder, text, url]),
  );
const FOUND = [
  ['Café & bar', 'Dead', 'http://a.example/dead'],
  ['Café & bar / Inner', 'Old <b>', 'http://a.example/old?a=1&copy=2#part'],
  ['', 'Tool', 'javascript:alert(1)'],
];

const dead = (url: string) => ({ url, reason: 'not-found', notes: Note.removable });
const LINKS = [
  dead('http://a.example/dead'),
  dead('javascript:alert(1)'),
  { url: FOUND[1][2], reason: 'moved', notes: 0, replacement: 'https://a.example/new?a=1&b=2#part' },
];
const clean = (file: string | Buffer, links = LINKS) => cleanedFile(Buffer.from(file), links);

const FORMS = {
  'as exported': EXPORT,
  'with CRLF': EXPORT.replaceAll('\n', '\r\n'),
  'on one line': EXPORT.replace(/\n */g, ''),
  'in lower case': EXPORT.replace(/<\/?[A-Z]+\d?|[A-Z_]+=(?=")/g, (name) => name.toLowerCase()),
  'without a doctype': EXPORT.replace(DOCTYPE, ''),
  'without an outer list, as Safari writes it': EXPORT.replace('<DL><p>', '<HTML>').replace(/<\/DL><p>\n$/, '</HTML>'),
  'cut off after its last bookmark': EXPORT.replace(/\n<\/DL><p>\n$/, ''),
  'in UTF-16': Buffer.from(`\ufeff${EXPORT}`, 'utf16le'),
  'in Windows-1252': Buffer.from(EXPORT.replace('UTF-8', 'windows-1252'), 'latin1'),
};

describe.each(Object.entries(FORMS))('an export %s', (_, file) => {
  test('reads whole', () => expect(read(file)).toEqual(FOUND));

  test('is cleaned, and cleaning it again changes nothing', () => {
    expect(read(clean(file))).toEqual([
      ['Café & bar / Inner', 'Old <b>', 'https://a.example/new?a=1&b=2#part'],
      FOUND[2],
      ['Dead links', 'Dead', 'http://a.example/dead'],
    ]);
    expect(clean(clean(file))).toBe(clean(file));
  });
});

test('a cleaned file keeps all other text, and a dead bookmark its icon, tags and description', () => {
  const expected = EXPORT.replace(DEAD, '')
    .replace('http://a.example/old?a=1&copy=2', 'https://a.example/new?a=1&amp;b=2')
    .replace(/<\/DL><p>\n$/, `    <DT><H3>Dead links</H3>\n    <DL><p>\n${DEAD}    </DL><p>\n$&`);
  expect(clean(EXPORT)).toBe(expected);
  expect(clean(EXPORT, [])).toBe(EXPORT);
});

test('a file that ends inside a comment is not cleaned, as the dead bookmarks would land in that', () => {
  expect(() => clean(`${DOCTYPE}\n${DEAD}<HR><!-- cut off`)).toThrow('damaged');
});

test('a later cleaning adds to the folder of dead links', () => {
  const twice = clean(clean(EXPORT), [dead('https://a.example/new?a=1&b=2#part')]);
  expect(read(twice).map(([folder]) => folder)).toEqual(['', 'Dead links', 'Dead links']);
  expect(twice.match(/Dead links/g)).toHaveLength(1);
});

test.each([
  ['', 'not a bookmark export'],
  ['{"roots":{}}', 'not a bookmark export'],
  ['<!doctype html><title>Terms</title><dl><dt><a href="/a">a</a></dl>', 'not a bookmark export'],
  [Buffer.from(EXPORT, 'latin1'), 'not UTF-8 text'],
  [DOCTYPE + '<DT><H3>f</H3><DL>'.repeat(100_000), 'nested more than 100 deep'],
])('other input is refused with its cause (%#)', (file, cause) => {
  expect(() => read(file)).toThrow(new RegExp(`^Cannot read b.html.*${cause}`));
});

test('what we export reads back the same', () => {
  const title = fc.string({ unit: fc.constantFrom(...'a é"\'<>&;#😀', '&amp;', '</A>') });
  const { folder } = fc.letrec((tie) => ({
    folder: fc.record({ title, children: fc.array(fc.oneof({ maxDepth: 3 }, tie('bookmark'), tie('folder'))) }),
    bookmark: fc.record({ title, url: title.map((text) => `http://a.example/${text}/`) }),
  }));
  const roundTrip = fc.property(folder, (top) => {
    expect(parseBookmarkFile(Buffer.from(bookmarkFileOf([top]))).top).toMatchObject([top]);
  });
  fc.assert(roundTrip, { seed: 4 });
});

test('cleaning any soup of tags keeps every bookmark', () => {
  const pieces = [...'<DT> <DD> <DL> </DL> <H3>f</H3> <HR> </A> <p> </HTML> text \n'.split(' ')];
  const marks = ['dead', 'live'].map((name) => `<DT><A HREF="http://a.example/${name}">${name}`);
  const urls = (file: string) =>
    read(file)
      .map(([, , url]) => url)
      .sort();
  const keepsAll = fc.property(
    fc.array(fc.constantFrom(...pieces, ...marks), { maxLength: 40, size: 'max' }),
    (soup) => {
      const file = DOCTYPE + soup.join('');
      expect(urls(clean(file))).toEqual(urls(file));
    },
  );
  fc.assert(keepsAll, { seed: 4, numRuns: 1000 });
});

test('the archive gets public addresses only, with the day on which they were saved', () => {
  const saved = Date.UTC(2011, 2, 13);
  expect(archiveUrl('http://a.example.com/x?p=1#y', saved)).toBe(
    'https://web.archive.org/web/20110313/http://a.example.com/x?p=1#y',
  );
  const unfit = [
    'http://wiki/x',
    'http://192.168.1.1/',
    'file:///home/a.html',
    'https://me:pw@a.example.com/',
    'https://a.example.com/?access_token=1',
    'https://a.example.com/x;jsessionid=1',
    'https://a.example.com/reset-password/9f86d081884c7d659a2feaa0c55ad015',
    'https://web.archive.org/web/2011/http://a.example.com/',
  ];
  expect(unfit.filter((url) => archiveUrl(url, saved))).toEqual([]);
});
