import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { exhibits } from '../../lib/cli/demo/exhibits';
import { linksweep, reportOf, temporaryFolder } from '../support/command-line';
import { article, file, links, redirect, serve, status } from '../support/web';

const folder = temporaryFolder();
const web = await serve({
  '/': article(links('/good', '/lost')),
  '/good': article(),
  '/old': redirect('/good', 301),
  '/members': ({ headers }) =>
    headers.cookie === 'sid=1' ? article('<link rel=stylesheet href=/look.css>') : status(403),
  '/look.css': file('text/css', 'p { color: red }'),
  '/app': ({ headers }) =>
    headers.authorization !== `Basic ${btoa('me:secret')}`
      ? status(401)
      : article(`<img src="http://far.example.org:PORT/good"><iframe src="/logout"></iframe><script>
          alert('hello');
          fetch('/good').then(() => document.body.insertAdjacentHTML('beforeend', '<a href="/lost">late</a>'));
        </script>`),
  '/away': redirect('/logout'),
});
afterAll(async () => {
  await web.close();
  folder[Symbol.dispose]();
});

test('the demo site shows each fault that it promises', async () => {
  const { code, links: found } = await reportOf(['demo']);
  const reasonByText = new Map(found.flatMap(({ origins, reason }) => origins.map(({ text }) => [text, reason])));
  for (const { text, reason } of exhibits(1, 1)) expect.soft(reasonByText.get(text), text).toBe(reason);
  expect(code).toBe(0);
});

test('the packed command line crawls outside the checkout', async () => {
  const npm = (...args) => execFileSync('npm', [...args, '--silent', '--ignore-scripts'], { encoding: 'utf8' }).trim();
  const archive = npm('pack', '--pack-destination', folder.root);
  npm('install', '--offline', '--prefix', folder.root, folder.path(archive));
  const file = folder.path('node_modules/.bin/linksweep');
  const { code, stdout, stderr } = await linksweep(['crawl', web.url()], { file });
  expect(stdout).toContain(web.url('/lost'));
  expect([code, stderr]).toEqual([1, '']);
  expect(web.requests('/').at(-1).headers['user-agent']).toMatch(/ Chrome\//);
});

test('a crawl that needs a login says how to give one', async () => {
  const { code, stderr } = await linksweep(['crawl', web.url('/members')]);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/linksweep login.*--cookies/)]);
});

test('a crawl with a login says what the guard cannot do, and one that finds one page says so', async () => {
  const cookies = folder.write('cookies.txt', '#HttpOnly_site.example.com\tFALSE\t/\tFALSE\t0\tsid\t1\r\n');
  const { code, stderr } = await reportOf(['crawl', web.url('/members'), '--cookies', cookies]);
  expect(stderr).toMatch(/No guard can.*only one page.*--render/s);
  expect(code).toBe(0);
});

test('a start page that cannot be read gives 2, with a report', async () => {
  const { code, run, stderr } = await reportOf(['crawl', web.url('/members')]);
  expect([code, run.reason]).toEqual([2, 'start-failed']);
  expect(stderr).toContain(web.url('/members'));
});

test('page reads what scripts made, with credentials for its origin alone, and opens no action', async () => {
  const { code, reasons } = await reportOf(['page', web.url('/app')], { env: { LINKSWEEP_BASIC_AUTH: 'me:secret' } });
  expect([code, reasons['/lost']]).toEqual([1, 'not-found']);
  const far = web.requests('/good', 'far.example.org');
  expect(new Set(far.map(({ headers }) => headers.authorization))).toEqual(new Set([undefined]));
  expect(web.requests('/logout')).toEqual([]);
});

test.each([
  ['/away', 'action'],
  ['/members', 'status 403'],
])('page %s gives 2', async (path, cause) => {
  const { code, stderr } = await reportOf(['page', web.url(path)]);
  expect(stderr).toContain(cause);
  expect([code, web.requests('/logout')]).toEqual([2, []]);
});

test('check sends the login to typed addresses, and --fail-on chooses the exit code', async () => {
  const cookies = folder.write('cookies.txt', 'site.example.com\tFALSE\t/\tFALSE\t0\tsid\t1\n');
  const { code, reasons } = await reportOf([
    'check',
    web.url('/members'),
    web.url('/old'),
    '--cookies',
    cookies,
    '--fail-on',
    'moved',
  ]);
  expect([code, reasons]).toEqual([1, { '/members': 'reachable', '/old': 'moved' }]);
});

test.each([
  ['list', `${web.url('/lost')}\r\n`, []],
  ['html', '<a href="lost">lost</a>', ['--base', web.url()]],
  ['sitemap', `<urlset><url><loc>${web.url('/lost')}</loc></url></urlset>`, []],
])('%s reads standard input', async (command, input, args) => {
  const { code, reasons } = await reportOf([command, '-', ...args], { input });
  expect([code, reasons]).toEqual([1, { '/lost': 'not-found' }]);
});

test('--write-cleaned writes a tidy copy, and never over the input', async () => {
  const rows = ['/lost', '/old'].map((path) => `<DT><A HREF="${web.url(path)}">Saved</A>`);
  const original = ['<!DOCTYPE NETSCAPE-Bookmark-file-1>', '<DL><p>', ...rows, '</DL><p>'].join('\n');
  const input = folder.write('bookmarks.html', original);
  symlinkSync(input, folder.path('same.html'));
  for (const flag of ['--write-cleaned', '--output']) {
    expect((await linksweep(['bookmarks', input, flag, folder.path('same.html')])).code).toBe(2);
  }
  expect((await linksweep(['bookmarks', input, '--write-cleaned', folder.path('cleaned.html')])).code).toBe(1);
  expect(readFileSync(folder.path('cleaned.html'), 'utf8')).toMatch(/\/good".*Dead links.*\/lost"/s);
  expect(readFileSync(input, 'utf8')).toBe(original);
});

test.each([
  [['crawl', 'ftp://a.example/'], 'not a web address'],
  [['crawl', 'a.example', '--browser', '/no/such/browser'], 'no browser at'],
  [['crawl', 'a.example', '--browser', 'false'], 'did not start'],
  [['bookmarks', 'no-such-file.html'], 'no such file'],
  [['list', '-', '--header', 'X-Key: 1'], 'one origin'],
])('%j gets one line and exit code 2', async (args, message) => {
  const { code, stdout, stderr } = await linksweep(args, { input: 'a.example' });
  expect([code, stdout]).toEqual([2, '']);
  expect(stderr).toMatch(new RegExp(`^linksweep: .*${message}.*\n$`));
});
