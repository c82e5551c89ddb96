import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { start, temporaryFolder } from '../support/command-line';
import { article, links, serve } from '../support/web';

const web = await serve({ '/': article(links('/lost', '/silent')), '/silent': () => undefined, '/alone': article() });
afterAll(web.close);

/** The browser's processes name their profile, which lies in this folder. */
const processesIn = ({ root }) =>
  spawnSync('pgrep', ['-f', `user-data-dir=${root}`], { encoding: 'utf8' }).stdout.match(/\d+/g) ?? [];

async function expectNothingLeft(folder) {
  await expect.poll(() => processesIn(folder)).toEqual([]);
  expect(readdirSync(folder.root)).toEqual([]);
}

const crawl = (folder, ...args) => start(['crawl', ...args, '--format', 'json'], { env: { TMPDIR: folder.root } });

test.each(['SIGINT', 'SIGTERM'])('%s writes the partial report and leaves nothing behind', async (signal) => {
  using folder = temporaryFolder();
  const before = web.requests('/silent').length;
  await using command = crawl(folder, web.url());
  await expect.poll(() => web.requests('/silent').length).toBeGreaterThan(before);
  command.child.kill(signal);
  const { code, stdout } = await command.ended;
  const report = JSON.parse(stdout);
  expect([code, report.run.state]).toEqual([2, 'stopped']);
  expect(report.links.find(({ url }) => url.endsWith('/silent')).verdict).toBe('pending');
  await expectNothingLeft(folder);
});

test('Ctrl-C at the very first request still gives a report', async () => {
  using folder = temporaryFolder();
  const site = await serve({ '/': () => void command.child.kill('SIGINT') });
  await using command = crawl(folder, site.url());
  const { code, stdout } = await command.ended;
  await site.close();
  expect([code, JSON.parse(stdout).run.state]).toEqual([2, 'stopped']);
});

test('the output file is refreshed during the run, and completed when the browser is killed', async () => {
  using folder = temporaryFolder();
  using reports = temporaryFolder();
  const output = reports.path('report.json');
  const read = () => JSON.parse(readFileSync(output, 'utf8'));
  await using command = crawl(folder, web.url(), '--output', output);
  await expect.poll(() => existsSync(output) && read().links.some(({ verdict }) => verdict === 'broken')).toBe(true);
  expect(read().run.state).toBe('running');

  const browser = spawnSync('pgrep', ['-P', String(command.child.pid)], { encoding: 'utf8' }).stdout;
  process.kill(Number.parseInt(browser, 10), 'SIGKILL');
  const { code, stderr } = await command.ended;
  expect(stderr).toContain('The browser ended unexpectedly');
  expect([code, read().run.state]).toEqual([2, 'stopped']);
  expect(read().links.map(({ verdict }) => verdict)).toContain('broken');
  expect(readdirSync(reports.root)).toEqual(['report.json']);
  await expectNothingLeft(folder);
});

test('a closed pipe ends it quietly', async () => {
  using folder = temporaryFolder();
  await using command = crawl(folder, web.url('/alone'), '--depth', '0');
  command.child.stdout.destroy();
  expect(await command.ended).toMatchObject({ code: 2, stderr: '' });
  await expectNothingLeft(folder);
});
