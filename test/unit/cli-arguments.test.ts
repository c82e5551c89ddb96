import { expect, test, vi } from 'vitest';
import { commandFrom, parseFlags } from '../../lib/cli/arguments';
import { COMMANDS } from '../../lib/cli/commands';
import { helpText } from '../../lib/cli/help';
import { mailerFrom } from '../../lib/cli/mail';
import { reportingFrom } from '../../lib/cli/reporting';
import { secretsFrom } from '../../lib/cli/request';
import { settingsFrom } from '../../lib/cli/setting-flags';
import { printable } from '../../lib/cli/terminal';
import { defaultSettings } from '../../lib/settings/schema';

const flags = (line: string) => parseFlags(line.split(' '));

test('every setting can be changed by a flag', () => {
  const given = settingsFrom(
    flags(
      '--depth 2 --page-limit=9 --prefix https://a.example/docs/ --no-go-up --no-external --external-depth 1 --robots ' +
        '--sitemap --parse HTML,xml --schemes https --render --visitor-view --skip /tags/ --exclude regex:a:b ' +
        '--allow */edit --concurrency 5 --per-host 2 --delay .5 --timeout 3 --retries 0 --method GET --user-agent Bot ' +
        '--no-follow-internal --no-follow-external --no-login --login-sites https://b.example --https-notes',
    ),
  );
  for (const [key, standard] of Object.entries(defaultSettings()))
    expect(given[key] ?? standard, key).not.toEqual(standard);
  expect(given).toMatchObject({
    delay: 0.5,
    parse: ['html', 'xml'],
    skip: [
      { match: 'prefix', pattern: '/tags/', effect: 'no-follow' },
      { match: 'regex', pattern: 'a:b', effect: 'no-request' },
    ],
  });
});

test("flags that are not given leave a saved site's settings alone, and others can undo them", () => {
  expect(settingsFrom(flags('--depth none --external --no-robots'))).toEqual({
    depth: null,
    external: true,
    robots: false,
  });
});

test.each([
  ['crawl a.example --dept 2', 'Did you mean --depth?'],
  ['crawl a.example --depth', '--depth needs a value'],
  ['crawl a.example --output --verbose', '--output needs a value'],
  ['crawl a.example --depth two', '--depth takes a number'],
  ['crawl a.example --depth -1', '--depth: '],
  ['crawl a.example --render=yes', '--render takes no value'],
  ['crawl a.example --robots --no-robots', 'contradict'],
  ['crawl a.example --skip logout', 'must start with'],
  ['crawl a.example --skip regex:(', 'regular expression'],
  ['crawl a.example --format yaml', '--format takes'],
  ['crawl a.example --fail-on suspekt', 'Did you mean suspect?'],
  ['crawl a.example --rewrite-prefix a', '--rewrite-prefix takes'],
  ['crawl a.example --output /no/such/folder/report.txt', 'no such file or directory'],
  ['crawl a.example --write-cleaned b.html', 'does not take --write-cleaned'],
  ['crawl', 'Expected: linksweep crawl URL'],
  ['crawl a.example b.example', 'Expected: linksweep crawl URL'],
  ['crwal a.example', 'Did you mean crawl?'],
  ['https://a.example/', 'crawl, page or check'],
  ['run wiki', 'needs --profile'],
  ['run wiki --profile p --mail-to me@a.example', 'needs --smtp'],
  ['run wiki --profile p --mail-to me --smtp localhost', 'not an e-mail address'],
  ['run wiki --profile p --smtp localhost', 'needs --mail-to'],
])('%s is refused', (line, message) => {
  expect(() => {
    const given = flags(line);
    for (const read of [commandFrom, settingsFrom, reportingFrom, mailerFrom]) read(given);
  }).toThrow(message);
});

test("the output file's name chooses the format unless a flag does", () => {
  expect(reportingFrom(flags('-o report.HTML')).options.format).toBe('html');
  expect(reportingFrom(flags('-o report.xml')).options.format).toBe('xml');
  expect(reportingFrom(flags('-o report.xml -f junit')).options.format).toBe('junit');
});

test('secrets may come from the environment', () => {
  vi.stubEnv('LINKSWEEP_HEADER', 'X-One: 1\nX-Two: 2');
  expect(secretsFrom(flags('crawl'))).toEqual({ 'x-one': '1', 'x-two': '2' });
  vi.unstubAllEnvs();
});

test('the help names every command and flag, and its examples are valid', () => {
  const help = helpText([]);
  for (const command of COMMANDS) {
    expect(help).toContain(`linksweep ${command.name}`);
    for (const name of command.flags.flatMap(Object.keys))
      expect(help).toMatch(new RegExp(`--(no-)?${name.replace(/^no-/, '')}\\b`));
  }
  const examples = help.split('Examples\n')[1].split('\n\n')[0].split('\n');
  expect(examples.length).toBeGreaterThan(5);
  for (const example of examples) {
    const given = flags(example.replace('  linksweep ', '').replaceAll("'", ''));
    expect(() => [commandFrom(given), settingsFrom(given), mailerFrom(given)]).not.toThrow();
  }
});

test('messages cannot steer the terminal', () => {
  expect(printable('a\x1b[2J\x9b\r\u202eb\nc')).toBe('a [2J   b\nc');
});
