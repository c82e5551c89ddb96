import { type SavedSite, type SiteInput, sameName, type Watch } from '../../watch/site';
import { Exit, type ExitCode } from '../exit-code';
import { print, readText } from '../files';
import type { Flag, FlagValues } from '../flags';
import { SECRET_FLAGS, secretsFrom, webAddress } from '../request';
import { type Session, withSession } from '../session';
import { SETTING_FLAGS, settingsFrom } from '../setting-flags';
import { counted, localTime, say, table } from '../terminal';
import type { Command } from './command';

export const WATCH_FLAGS: Record<string, Flag> = {
  'warn-after': { value: 'TIME', help: 'alert about links that have failed for this long, such as 1w2d12h (3d)' },
  'report-url': { value: 'URL', help: 'where the report is published; alerts link to it' },
  keep: { value: 'N', help: "checks to keep of each link (back to the link's last success)" },
};

function watchFrom(flags: FlagValues): Partial<Watch> {
  const orNull = <T>(name: string, read: () => T): T | null => (flags.text(name) === 'none' ? null : read());
  const given = {
    warnAfter: flags.text('warn-after'),
    reportUrl: orNull('report-url', () => flags.text('report-url')),
    keep: orNull('keep', () => flags.number('keep')),
  };
  return Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
}

export async function siteNamed(session: Session, name: string): Promise<SavedSite> {
  const site = (await session.background.listSites()).find((saved) => sameName(saved.name, name));
  if (site) return site;
  throw new Error(`The profile has no saved site "${name}". See linksweep sites.`);
}

const list: Command = {
  name: 'sites',
  operands: [],
  help: 'list the saved sites',
  flags: [],
  needsProfile: true,
  run: (_, flags) =>
    withSession(flags, async ({ background }) => {
      const rows = (await background.listSites()).map(async ({ name, start }) => {
        const last = await background.lastCompleteRun(name);
        return [name, start, last === null ? 'never' : localTime(last)];
      });
      if (rows.length === 0) say('No site is saved yet. Save one with: linksweep sites add NAME URL');
      else await print(table([['NAME', 'START', 'LAST COMPLETE RUN'], ...(await Promise.all(rows))]));
      return Exit.fine;
    }),
};

/** Saves a site, with the flags laid over what it has. */
function save(flags: FlagValues, base: (session: Session) => Promise<SiteInput & { id?: number }>): Promise<ExitCode> {
  const [settings, watch, secrets] = [settingsFrom(flags), watchFrom(flags), secretsFrom(flags)];
  return withSession(flags, async (session) => {
    const { id, ...site } = await base(session);
    const changed = { ...site, settings: { ...site.settings, ...settings }, watch: { ...site.watch, ...watch } };
    const { name } = await session.background.saveSite(changed, id);
    // Those in the environment are meant for runs, and are not written to disk unasked.
    if (flags.names().some((flag) => flag in SECRET_FLAGS)) await session.background.setSiteSecrets(name, secrets);
    say(`Saved ${name}.`);
    return Exit.fine;
  });
}

const add: Command = {
  name: 'sites add',
  operands: ['NAME', 'URL'],
  help: 'save a site with its settings',
  flags: [SETTING_FLAGS, SECRET_FLAGS, WATCH_FLAGS],
  needsProfile: true,
  run([name, address = ''], flags) {
    const start = webAddress(address);
    return save(flags, async () => ({ name, start }));
  },
};

const set: Command = {
  name: 'sites set',
  operands: ['NAME', '[URL]'],
  help: 'change its settings or its start',
  flags: add.flags,
  needsProfile: true,
  run([name, address], flags) {
    const moved = address === undefined ? {} : { start: webAddress(address) };
    return save(flags, async (session) => ({ ...(await siteNamed(session, name)), ...moved }));
  },
};

const remove: Command = {
  name: 'sites remove',
  operands: ['NAME'],
  help: 'forget it, with its history',
  flags: [],
  needsProfile: true,
  run: ([name], flags) =>
    withSession(flags, async ({ background }) => {
      await background.removeSite(name);
      say(`Removed ${name}.`);
      return Exit.fine;
    }),
};

const exportAll: Command = {
  name: 'sites export',
  operands: [],
  help: 'print the saved sites as a file, without secrets',
  flags: [],
  needsProfile: true,
  run: (_, flags) =>
    withSession(flags, async ({ background }) => {
      await print(await background.exportSites());
      return Exit.fine;
    }),
};

const importAll: Command = {
  name: 'sites import',
  operands: ['FILE'],
  help: 'add the sites of such a file',
  flags: [],
  needsProfile: true,
  run([path], flags) {
    const text = readText(path, String);
    return withSession(flags, async ({ background }) => {
      const { added, replaced } = await background.importSites(text);
      say(`Added ${counted(added, 'site')} and replaced ${replaced}.`);
      return Exit.fine;
    });
  },
};

export const SITE_COMMANDS = [list, add, set, remove, exportAll, importAll];
