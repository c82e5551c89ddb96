import { maskPassword, normalise } from '../../links/address';
import type { RunRequest } from '../../model/run';
import type { ExitCode } from '../exit-code';
import type { FlagValues } from '../flags';
import { finish } from '../follow';
import { REPORT_FLAGS, reportingFrom } from '../reporting';
import { extrasFrom, SECRET_FLAGS, webAddress, withDefaults } from '../request';
import { withSession } from '../session';
import { SETTING_FLAGS } from '../setting-flags';
import type { Command } from './command';

export const CHECK_FLAGS = [REPORT_FLAGS, SETTING_FLAGS, SECRET_FLAGS];

function runRequest(request: RunRequest, flags: FlagValues, files: string[] = []): Promise<ExitCode> {
  const [extras, reporting] = [extrasFrom(flags), reportingFrom(flags, files)];
  return withSession(flags, async (session) =>
    finish(
      session,
      await session.background.startRun({ ...request, ...extras, settings: withDefaults(session, extras.settings) }),
      reporting,
    ),
  );
}

export const crawl: Command = {
  name: 'crawl',
  operands: ['URL'],
  help: 'a whole site',
  flags: CHECK_FLAGS,
  run([address], flags) {
    const start = webAddress(address);
    return runRequest({ kind: 'crawl', title: maskPassword(start), start }, flags);
  },
};

export const check: Command = {
  name: 'check',
  operands: ['URL...'],
  help: 'just these addresses, with their chains',
  flags: CHECK_FLAGS,
  run(addresses, flags) {
    const links = addresses.map((url) => ({ url: normalise(url), element: 'list', use: 'page', text: '' }) as const);
    return runRequest(
      { kind: 'check', title: maskPassword(addresses[0]), seeds: [{ url: '', title: '', links }] },
      flags,
    );
  },
};
