import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { completeAddress } from '../../lib/inputs/address';
import { MAX_INPUT_BYTES, MAX_INPUT_LINKS } from '../../lib/inputs/limits';
import {
  addressesRequest,
  htmlRequest,
  listRequest,
  pastedRequest,
  sitemapAddressRequest,
  sitemapRequest,
} from '../../lib/inputs/requests';
import { rowsOf } from '../../lib/inputs/table';

const urls = (request) => request.seeds[0].links.map(({ url }) => url);
const bytes = (text, encoding = 'utf8') => new Uint8Array(Buffer.from(text, encoding));

describe('a typed address', () => {
  test.each([
    ['example.com/x', 'https://example.com/x'],
    [' WWW.Example.com ', 'https://WWW.Example.com'],
    ['//example.com/x', 'https://example.com/x'],
    ['bücher.example/a b', 'https://bücher.example/a b'],
    ['example.com?to=http://example.org', 'https://example.com?to=http://example.org'],
    ['example.com:8443', 'https://example.com:8443'],
    ['example.com:8080/x', 'http://example.com:8080/x'],
    ['localhost:3000/x', 'http://localhost:3000/x'],
    ['localhost', 'http://localhost'],
    ['wiki:8080', 'http://wiki:8080'],
    ['printer.local/x', 'http://printer.local/x'],
    ['192.168.0.1', 'http://192.168.0.1'],
    ['[::1]:3000', 'http://[::1]:3000'],
  ])('%s becomes %s', (typed, complete) => expect(completeAddress(typed)).toBe(complete));

  test.each([
    'bad input',
    'word',
    'tel:5550',
    'tel:+1-555',
    'mailto:a@example.com',
    'a@example.com',
    '/a.html',
    './a.html',
    'docs/a.html',
    '3.14',
    '404',
    'http://',
    'ftp://example.com',
    'javascript:1',
    '',
  ])('"%s" stays as typed', (typed) => expect(completeAddress(typed)).toBe(typed));

  test('an argument is one address, and a title shows no password', () => {
    const request = addressesRequest(['http://me:hush@example.com', 'bad input', 'example.com/a,b']);
    expect(urls(request)).toEqual(['http://me:hush@example.com/', 'bad input', 'https://example.com/a,b']);
    expect(request.title).not.toContain('hush');
  });
});

describe('a list', () => {
  const [a, b] = ['https://example.com/a', 'https://example.org/b,c;d'];

  test.each([
    `${a}\n${b}`,
    `\ufeff\r\n  example.com/a \r\n\r\n\u200b${b}\r\n`,
    `${a}\r${b}`,
    `# mine\n"${a}",\n'${b}'`,
    `URL\n${a}\n${b}`,
    `My links\n\nAddress\n${a}\n"${b}"`,
    `- <${a}>\n2. [The title](${b})`,
    `${a} ${b}`,
    `${a},${b}`,
    `${a} The first page\nSee ${b} too`,
    `First\texample.com/a\t200\n\t\t\n"Second\nline"\t${b}\t404`,
    `Title,URL\n"One, two",${a}\n,\nNode.js,"${b}"`,
    `sep=;\nurl;note\n${a};x\n"${b}";"say ""hi"""`,
    `Name,Where\nOne,${a}\nTwo,"${b}"`,
  ])('%j', (list) => expect(urls(pastedRequest(list))).toEqual([a, b]));

  test('commas and spaces inside addresses stay, and a bad line is kept to be reported', () => {
    const list = ['https://example.com/@1,2', 'bad input', 'tel:555', 'https://example.com/My file.pdf'];
    expect(urls(pastedRequest(list.join('\n')))).toEqual(list.with(3, 'https://example.com/My%20file.pdf'));
  });

  test('a file may be UTF-16, and a CSV file needs no headings', () => {
    expect(urls(listRequest('l.txt', bytes(`\ufeff${a}\r\n`, 'utf16le')))).toEqual([a]);
    expect(urls(listRequest('l.CSV', bytes(`${a},One\n${a}2,Two`)))).toEqual([a, `${a}2`]);
  });

  test.each([
    [bytes(' \n'), 'no addresses'],
    [bytes(`${a}/café`, 'latin1'), 'UTF-8'],
    [bytes('PK\x03\x04\0\0'), 'not a text file'],
    [bytes('<!doctype html><a href=x>'), 'HTML file'],
    [bytes('a.b\n'.repeat(MAX_INPUT_LINKS + 1)), 'more than 200,000'],
    [new Uint8Array(MAX_INPUT_BYTES + 1), '64 MB'],
  ])('bad file %# is refused with the cause', (content, cause) => {
    expect(() => listRequest('l.txt', content)).toThrow(cause);
  });

  test('cells come back from any table', () => {
    const cell = fc.string({ unit: fc.constantFrom(...'a",;\t\n ') }).map((text) => `x${text}x`);
    const table = fc.array(fc.array(cell, { minLength: 1 }));
    const property = fc.property(table, fc.constantFrom(',', ';', '\t'), (rows, delimiter) => {
      const text = rows.map((row) => row.map((each) => `"${each.replaceAll('"', '""')}"`).join(delimiter)).join('\n');
      expect(rowsOf(text, delimiter)).toEqual(rows);
    });
    fc.assert(property, { seed: 3 });
  });

  test('any text gives addresses or says that it has none', () => {
    const piece = fc.constantFrom(...'",;\t\n\r <>[]()#-:/@', a, 'URL', 'example.com', 'é');
    const property = fc.property(fc.string({ unit: piece, maxLength: 40 }), (text) => {
      try {
        expect(urls(pastedRequest(text))).not.toContain('');
      } catch (error) {
        expect(error.message).toContain('no addresses');
      }
    });
    fc.assert(property, { seed: 3, numRuns: 2000 });
  });

  test.each(['"', ' ', ',', '",', '\t"', 'a/', '[', '.', '(', 'a.b/ '])('a line of %j does not hang', (unit) => {
    expect(urls(pastedRequest(`${a}\n${a}\n${a}\nx ${unit.repeat(150_000)}x`))).toContain(a);
  });
});

describe('an HTML file', () => {
  const page = bytes('<h1 id=top>Hi</h1><a href="café.html">Café</a><a href="#top">Up</a><img src="/i.png">');

  test('its links start from the base', () => {
    const request = htmlRequest('about.html', page, 'example.com/blog/');
    const blog = 'https://example.com/blog';
    expect(urls(request)).toEqual([`${blog}/caf%C3%A9.html`, `${blog}/about.html#top`, 'https://example.com/i.png']);
    expect(request.seeds[0]).toMatchObject({ url: `${blog}/about.html`, anchors: ['top'] });
  });

  test('only relative links need a base', () => {
    expect(() => htmlRequest('a.html', page)).toThrow('base address');
    expect(() => htmlRequest('a.html', page, 'bad input')).toThrow('web address');
    expect(urls(htmlRequest('a.html', bytes('<base href="http://example.com/"><a href=x>')))).toEqual([
      'http://example.com/x',
    ]);
  });
});

describe('a sitemap', () => {
  const sitemap = '<?xml version="1.0"?><urlset><url><loc> https://example.com/?a&amp;b </loc></url></urlset>';

  test.each([
    bytes(sitemap),
    gzipSync(sitemap),
    bytes(`\ufeff${sitemap}`, 'utf16le'),
    gzipSync('https://example.com/?a&b\n'),
  ])('file %# is read', async (content) =>
    expect(urls(await sitemapRequest('s', content))).toEqual(['https://example.com/?a&b']),
  );

  test.each([
    [bytes('<html><a href="http://example.com/">'), 'not a sitemap'],
    [bytes(sitemap.slice(0, -5)), 'cut short'],
    [gzipSync(sitemap).subarray(0, 40), 'cannot be unpacked'],
    [gzipSync(new Uint8Array(MAX_INPUT_BYTES + 1), { level: 1 }), '64 MB'],
  ])('bad file %# is refused with the cause', async (content, cause) => {
    await expect(sitemapRequest('s', content)).rejects.toThrow(cause);
  });

  test('an address is left for the engine to read', () => {
    const { links } = sitemapAddressRequest('example.com').seeds[0];
    expect(links).toMatchObject([{ url: 'https://example.com/sitemap.xml', element: 'sitemap', use: 'file' }]);
  });
});
