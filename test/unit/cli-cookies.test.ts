import { expect, test } from 'vitest';
import { parseCookieFile } from '../../lib/cli/cookie-file';
import { readText } from '../../lib/cli/files';
import { temporaryFolder } from '../support/command-line';

const CLEAN = [
  '# Netscape HTTP Cookie File',
  'a.example\tFALSE\t/\tFALSE\t0\tsid\tone two',
  '#HttpOnly_.b.example\tTRUE\t/app\tTRUE\t4000000000\ttoken\tx=y',
  'a.example\tFALSE\t/\tFALSE\t0\tempty\t',
  '',
].join('\n');

const plain = { url: 'http://a.example/', path: '/', secure: false, httpOnly: false };
const COOKIES = [
  { ...plain, name: 'sid', value: 'one two' },
  {
    url: 'https://b.example/',
    domain: '.b.example',
    path: '/app',
    secure: true,
    httpOnly: true,
    expires: 4e9,
    name: 'token',
    value: 'x=y',
  },
  { ...plain, name: 'empty', value: '' },
];

test.each([
  ['clean', CLEAN],
  ['with CRLF and a byte order mark', `\ufeff${CLEAN.replaceAll('\n', '\r\n')}`],
  ['in UTF-16', Buffer.from(`\ufeff${CLEAN}`, 'utf16le')],
  ['with spaces for tabs', CLEAN.replaceAll('\t', '    ')],
  [
    'with blank rows and lower case',
    CLEAN.replaceAll('\n', '\n \n').replace(/TRUE|FALSE/g, (word) => word.toLowerCase()),
  ],
  ['with an empty expiry', CLEAN.replaceAll('\t0\t', '\t\t')],
])('a cookie file reads the same %s', (_, content) => {
  using folder = temporaryFolder();
  expect(readText(folder.write('cookies.txt', content), parseCookieFile)).toEqual(COOKIES);
});

test.each([
  ['[{"name":"sid"}]', 'JSON'],
  ['# Netscape HTTP Cookie File\n', 'no cookies'],
  [`${CLEAN}sid=secret`, /^Line 5 (?!.*secret)/],
])('what is no cookie file is refused', (text, message) => {
  expect(() => parseCookieFile(text)).toThrow(message);
});
