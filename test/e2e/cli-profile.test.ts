import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { SMTPServer } from 'smtp-server';
import { expect, test } from 'vitest';
import { findProgram } from '../../lib/cli/find-browser.js';
import { linksweep, reportOf, start, temporaryFolder } from '../support/command-line';
import { article, html, links, serve, status } from '../support/web';

async function mailServer() {
  const inbox = { messages: [], refuses: false };
  const smtp = new SMTPServer({
    onAuth: ({ username, password }, _, done) => done(null, { user: password === 'p@ss' && username }),
    disabledCommands: ['STARTTLS'],
    async onData(stream, _, done) {
      const message = await text(stream);
      if (!inbox.refuses) inbox.messages.push(message.replaceAll('=\r\n', ''));
      done(inbox.refuses ? new Error('Mailbox full') : null);
    },
  });
  await once(smtp.listen(0, '127.0.0.1'), 'listening');
  const url = `smtp://me:p%40ss@127.0.0.1:${smtp.server.address().port}`;
  return { inbox, url, [Symbol.dispose]: () => smtp.close() };
}

test('a saved site is run from cron, and its alert is mailed once', async () => {
  using folder = temporaryFolder();
  using mail = await mailServer();
  await using web = await serve({ '/': article(links('/lost', '/hidden')) });
  const options = { env: { LINKSWEEP_PROFILE: folder.path('profile'), LINKSWEEP_SMTP: mail.url } };
  const run = (...args) =>
    linksweep(['run', 'Docs', '--mail-to', 'me@a.example', '--mail-from', 'bot@a.example', ...args], options);
  const watch = ['--warn-after', '0s', '--report-url', 'https://a.example/report'];
  await linksweep(['sites', 'add', 'docs', web.url(), '--exclude', '/hidden', ...watch], options);

  mail.inbox.refuses = true;
  expect(await run()).toMatchObject({ code: 2, stderr: expect.stringContaining('stays due') });
  mail.inbox.refuses = false;
  expect([(await run()).code, (await run()).code]).toEqual([1, 1]);
  expect(mail.inbox.messages).toHaveLength(1);
  for (const part of ['From: bot@a.example', web.url('/lost'), 'https://a.example/report']) {
    expect(mail.inbox.messages[0]).toContain(part);
  }
  expect(web.requests('/hidden')).toEqual([]);

  // The profile still fits when the package has moved.
  for (const part of ['cli', 'chrome-mv3']) cpSync(`.output/${part}`, folder.path(part), { recursive: true });
  folder.write('package.json', '{"type":"module"}');
  const requests = web.log.length;
  const moved = { ...options, file: folder.path('cli/linksweep.js') };
  expect(await linksweep(['run', 'docs', '--if-older-than', '21h'], moved)).toMatchObject({ code: 0, stdout: '' });
  expect(web.log).toHaveLength(requests);
});

test('an interrupted crawl is resumed, and its external link is checked later and then ignored', async () => {
  using folder = temporaryFolder();
  await using web = await serve({
    '/': ({ headers }) => (headers.cookie ? article(links('/slow', 'http://far.example.org:PORT/lost')) : status(403)),
    '/slow': () => undefined,
  });
  const profile = ['--profile', folder.path('profile')];
  const cookies = folder.write('cookies.txt', 'site.example.com\tFALSE\t/\tFALSE\t0\tsid\t1');
  await using command = start(['crawl', web.url(), '--no-external', '--cookies', cookies, ...profile]);
  await expect.poll(() => web.requests('/slow')).toHaveLength(1);
  expect((await linksweep(['runs', ...profile])).stderr).toContain('in use');
  command.child.kill('SIGINT');
  expect(await command.ended).toMatchObject({ code: 2, stderr: expect.stringContaining('linksweep resume 1') });

  const slow = article();
  web.routes['/slow'] = ({ headers }) => (headers.cookie === 'sid=1' ? slow : status(403));
  const resumed = await reportOf(['resume', ...profile]);
  expect([resumed.code, resumed.reasons]).toEqual([
    0,
    { '/': 'reachable', '/slow': 'reachable', '/lost': 'not-checked' },
  ]);

  const rechecked = await reportOf(['recheck', '--match', '*far.example.org*', ...profile]);
  expect([rechecked.code, rechecked.reasons['/lost']]).toEqual([1, 'not-found']);
  expect(web.requests('/slow')).toHaveLength(2);

  await linksweep(['ignore', web.url('/lost', 'far.example.org'), ...profile]);
  expect((await linksweep(['report', ...profile])).code).toBe(0);
  expect((await linksweep(['runs', ...profile])).stdout).toContain('3 links: 2 ok, 1 ignored');

  const heeded = await linksweep(['unignore', web.url('/lost', 'far.example.org'), web.url('/slow'), ...profile]);
  expect(heeded.stderr).toBe(`${web.url('/slow')} was not ignored.\nNo link is ignored.\n`);
});

test('a file of saved sites is imported, and exported as it was', async () => {
  using folder = temporaryFolder();
  const profile = ['--profile', folder.path('profile')];
  const file = 'test/fixtures/sites-1.json';
  expect((await linksweep(['sites', 'import', file, ...profile])).code).toBe(0);
  const { stdout } = await linksweep(['sites', 'export', ...profile]);
  expect(JSON.parse(stdout)).toMatchObject(JSON.parse(readFileSync(file, 'utf8')));
});

test.skipIf(!findProgram('xvfb-run'))('a login made in a window serves the next run', async () => {
  using folder = temporaryFolder();
  await using web = await serve({
    '/enter': html('<script>setTimeout(() => close(), 1000)</script>', 200, { 'set-cookie': 'sid=1; HttpOnly' }),
    '/': article(),
  });
  const profile = ['--profile', folder.path('profile')];
  const login = await linksweep(['login', web.url('/enter'), ...profile], { wrapper: ['xvfb-run', '-a'] });
  expect(login.code).toBe(0);
  await linksweep(['crawl', web.url(), ...profile]);
  const [[entered], [crawled]] = [web.requests('/enter'), web.requests('/')];
  expect(crawled.headers).toMatchObject({ cookie: 'sid=1', 'user-agent': entered.headers['user-agent'] });
});
