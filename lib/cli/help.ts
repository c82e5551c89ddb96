import { findCommand, GENERAL_FLAGS, usageOf } from './arguments';
import { COMMANDS } from './commands';
import { BOOKMARK_FLAGS } from './commands/bookmarks';
import { HTML_FLAGS } from './commands/lists';
import { CRON_FLAGS } from './commands/run-site';
import { RECHECK_FLAGS } from './commands/runs';
import { WATCH_FLAGS } from './commands/sites';
import type { Flag } from './flags';
import { MAIL_FLAGS } from './mail';
import { REPORT_FLAGS } from './reporting';
import { SECRET_FLAGS } from './request';
import { SETTING_FLAGS } from './setting-flags';
import { table } from './terminal';

const GROUPS: [title: string, flags: Record<string, Flag>][] = [
  ['Report', REPORT_FLAGS],
  ['Settings', SETTING_FLAGS],
  ['Credentials', SECRET_FLAGS],
  ['Bookmarks', BOOKMARK_FLAGS],
  ['HTML file', HTML_FLAGS],
  ['Saved sites: sites add, sites set', WATCH_FLAGS],
  ['Schedule: run', CRON_FLAGS],
  ['Alerts: run, resume, recheck', MAIL_FLAGS],
  ['Choice of links: recheck', RECHECK_FLAGS],
  ['General', GENERAL_FLAGS],
];

const EXAMPLES = [
  'crawl https://example.com/',
  'crawl https://example.com/docs/ --no-go-up --no-external --output report.html',
  "crawl https://wiki.example.com/ --cookies cookies.txt --exclude 'regex:[?&]rev='",
  'page https://example.com/news --format json',
  'check https://example.com/old example.org/guide#install',
  'bookmarks bookmarks.html --write-cleaned cleaned.html',
  'html dist/index.html --base https://example.com/',
  'login https://wiki.example.com/ --profile ~/.linksweep',
  'sites add wiki https://wiki.example.com/ --profile ~/.linksweep',
  'run wiki --profile ~/.linksweep --if-older-than 21h --mail-to me@example.com --smtp localhost',
  'recheck --only pending --profile ~/.linksweep',
];

const SETTINGS_NOTE = `  Each switch has its opposite, such as --external or --no-robots, and "none" lifts a limit.
  A RULE is prefix:TEXT, suffix:TEXT, exact:URL or regex:EXPRESSION. A bare /path or address is a prefix.
`;

const EXIT_CODES = `Exit code: 0 nothing broken, 1 something broken, 2 the job could not be done or finished.
The report goes to standard output and progress to standard error. A FILE of - is standard input.
`;

function flagRows(flags: Record<string, Flag>): string[][] {
  return Object.entries(flags).flatMap(([name, { value, help, short, repeats, variable }]) => {
    const usage = [short && `-${short},`, `--${name}`, value].filter(Boolean).join(' ');
    const remarks = [help, repeats && 'repeatable', variable && `or $${variable}`].filter(Boolean);
    return help ? [[usage, remarks.join('; ')]] : [];
  });
}

/** Of everything, or of the command that these words name. */
export function helpText(words: string[]): string {
  const only = findCommand(words);
  const commands = COMMANDS.filter(({ name }) => !only || name.split(' ')[0] === only.name.split(' ')[0]);
  const groups = GROUPS.filter(
    ([, flags]) => flags === GENERAL_FLAGS || commands.some((command) => command.flags.includes(flags)),
  );
  const examples = EXAMPLES.filter((example) => commands.some(({ name }) => example.startsWith(`${name} `)));
  const commandRows = commands.map((command) => [`linksweep ${usageOf(command)}`, command.help]);
  return [
    'Linksweep finds broken links and dead bookmarks with a real browser.\n',
    table(commandRows, '  '),
    ...groups.map(
      ([title, flags]) => `${title}\n${table(flagRows(flags), '  ')}${flags === SETTING_FLAGS ? SETTINGS_NOTE : ''}`,
    ),
    ...(examples.length > 0 ? [`Examples\n${examples.map((example) => `  linksweep ${example}\n`).join('')}`] : []),
    EXIT_CODES,
  ].join('\n');
}
