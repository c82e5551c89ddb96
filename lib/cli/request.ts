import { isWeb, maskPassword, parseAddress } from '../links/address';
import type { RunRequest } from '../model/run';
import type { Settings } from '../settings/schema';
import type { Flag, FlagValues } from './flags';
import type { Session } from './session';
import { COMMAND_LINE_DEFAULTS, settingsFrom } from './setting-flags';

export const SECRET_FLAGS: Record<string, Flag> = {
  'basic-auth': { value: 'USER:PASSWORD', variable: 'LINKSWEEP_BASIC_AUTH', help: 'for the checked origin alone' },
  header: { value: "'NAME: VALUE'", variable: 'LINKSWEEP_HEADER', repeats: true, help: 'for the checked origin alone' },
};

export type Extras = Required<Pick<RunRequest, 'settings' | 'secretHeaders'>>;

export const secretsFrom = (_flags: FlagValues): Record<string, string> => ({});

/** Lays settings over the command line's own. Sites are to answer as they would to the same browser with a window. */
export function withDefaults({ browser }: Session, settings: Partial<Settings>): Partial<Settings> {
  const userAgent = browser.userAgent.replace('HeadlessChrome', 'Chrome');
  return { ...COMMAND_LINE_DEFAULTS, ...(userAgent !== browser.userAgent && { userAgent }), ...settings };
}

export const extrasFrom = (flags: FlagValues): Extras => ({
  settings: settingsFrom(flags),
  secretHeaders: secretsFrom(flags),
});

export function webAddress(text: string): string {
  const url = parseAddress(text)?.href;
  if (url && isWeb(url)) return url;
  throw new Error(`"${maskPassword(text)}" is not a web address such as https://example.com/.`);
}
