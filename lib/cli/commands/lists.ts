import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { pathToFileURL } from 'node:url';
import { completeAddress } from '../../inputs/address';
import {
  addressesRequest,
  htmlRequest,
  listRequest,
  sitemapAddressRequest,
  sitemapRequest,
} from '../../inputs/requests';
import { isWeb, parseAddress } from '../../links/address';
import type { RunRequest } from '../../model/run';
import type { ExitCode } from '../exit-code';
import { readBytes, STANDARD } from '../files';
import type { Flag, FlagValues } from '../flags';
import { finish } from '../follow';
import { REPORT_FLAGS, reportingFrom } from '../reporting';
import { hasSecrets, SECRET_FLAGS, secretsFrom, withDefaults } from '../request';
import { withSession } from '../session';
import { SETTING_FLAGS, settingsFrom } from '../setting-flags';
import type { Command } from './command';

export const HTML_FLAGS: Record<string, Flag> = {
  base: { value: 'URL', help: 'where the file is published; without it, relative links are checked on disk' },
};

const FLAGS = [REPORT_FLAGS, SETTING_FLAGS, SECRET_FLAGS];

const nameOf = (path: string): string => (path === STANDARD ? 'Standard input' : basename(path));

interface Input {
  request: RunRequest;
  file?: string;
  /** Addresses that the user typed, whose sites may have the login. Those in a file may be anybody's. */
  typed?: string[];
}

function checkInput({ request, file, typed = [] }: Input, flags: FlagValues): Promise<ExitCode> {
  const [settings, secretHeaders] = [settingsFrom(flags), secretsFrom(flags)];
  const reporting = reportingFrom(flags, file ? [file] : []);
  const typedOrigins = typed.map((text) => parseAddress(completeAddress(text))?.origin ?? '').filter(isWeb);
  const origins = [...new Set([...typedOrigins, ...(settings.loginSites ?? [])])];
  if (hasSecrets(secretHeaders) && origins.length !== 1) {
    throw new Error(
      '--basic-auth and --header are for one origin. Give addresses on one, or name it with --login-sites.',
    );
  }
  const hasLogin =
    settings.login !== false && (flags.has('cookies') || flags.has('profile') || hasSecrets(secretHeaders));
  return withSession(flags, async (session) => {
    const starting = session.background.startRun({
      ...request,
      ...(hasSecrets(secretHeaders) && { start: origins[0], secretHeaders }),
      settings: withDefaults(session, hasLogin ? { ...settings, loginSites: origins } : settings),
    });
    return finish(session, starting, reporting);
  });
}

export const check: Command = {
  name: 'check',
  operands: ['URL...'],
  help: 'just these addresses, with their chains',
  flags: FLAGS,
  run: (typed, flags) => checkInput({ request: addressesRequest(typed), typed }, flags),
};

export const list: Command = {
  name: 'list',
  operands: ['FILE'],
  help: 'the addresses in a text or CSV file',
  flags: FLAGS,
  run: ([file], flags) => checkInput({ request: listRequest(nameOf(file), readBytes(file)), file }, flags),
};

export const html: Command = {
  name: 'html',
  operands: ['FILE'],
  help: 'the links of a local HTML file',
  flags: [...FLAGS, HTML_FLAGS],
  run([file], flags) {
    const base = flags.text('base') ?? (file === STANDARD ? '' : pathToFileURL(file).href);
    return checkInput({ request: htmlRequest(nameOf(file), readBytes(file), base), file, typed: [base] }, flags);
  },
};

export const sitemap: Command = {
  name: 'sitemap',
  operands: ['URL|FILE'],
  help: 'the entries of a sitemap',
  flags: FLAGS,
  async run([source], flags) {
    // A mistyped `sitemap.xml` must not be asked for as a host.
    const isFile = source === STANDARD || existsSync(source) || /^[./~]|^[^/]*\.(xml|txt|gz)$/i.test(source);
    if (!isFile) return checkInput({ request: sitemapAddressRequest(source), typed: [source] }, flags);
    return checkInput({ request: await sitemapRequest(nameOf(source), readBytes(source)), file: source }, flags);
  },
};
