import { completeAddress } from '../inputs/address';
import { isWeb, maskPassword, parseAddress } from '../links/address';
import type { Settings } from '../settings/schema';
import { secretHeaders } from '../watch/secret-headers';
import type { Flag, FlagValues } from './flags';
import type { Session } from './session';
import { COMMAND_LINE_DEFAULTS } from './setting-flags';

export const SECRET_FLAGS: Record<string, Flag> = {
  'basic-auth': { value: 'USER:PASSWORD', variable: 'LINKSWEEP_BASIC_AUTH', help: 'for the checked origin alone' },
  header: { value: "'NAME: VALUE'", variable: 'LINKSWEEP_HEADER', repeats: true, help: 'for the checked origin alone' },
};

export type Secrets = Record<string, string>;

export const secretsFrom = (flags: FlagValues): Secrets =>
  secretHeaders({ basicAuth: flags.text('basic-auth'), headers: flags.all('header') });

export const hasSecrets = (secrets: Secrets): boolean => Object.keys(secrets).length > 0;

/** Lays settings over the command line's own. Sites are to answer as they would to the same browser with a window. */
export function withDefaults({ browser }: Session, settings: Partial<Settings>): Partial<Settings> {
  const userAgent = browser.userAgent.replace('HeadlessChrome', 'Chrome');
  return { ...COMMAND_LINE_DEFAULTS, ...(userAgent !== browser.userAgent && { userAgent }), ...settings };
}

export function webAddress(text: string): string {
  const url = parseAddress(completeAddress(text))?.href;
  if (url && isWeb(url)) return url;
  throw new Error(`"${maskPassword(text)}" is not a web address such as https://example.com/.`);
}
