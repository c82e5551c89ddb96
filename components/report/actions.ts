import { setIgnored } from '../../lib/db/ignored';
import type { Link } from '../../lib/model/link';
import type { RecheckRequest } from '../../lib/model/run';
import { t } from '../../lib/platform/i18n';
import type { Settings } from '../../lib/settings/schema';
import type { RunView } from '../../lib/views/run-view';
import { watchedOf } from '../../lib/watch/subject';
import { watchCommands } from '../sites/commands';
import { plural } from '../ui/format';
import { href, navigate } from '../ui/router';
import { runCommands, startCrawl } from '../ui/runs';
import { attempt, toast } from '../ui/toast';

export async function recheck(
  { run }: RunView,
  links: readonly Link[],
  how: RecheckRequest['how'] = 'again',
): Promise<void> {
  await attempt(() => runCommands.recheck({ runId: run.id, linkIds: links.map(({ id }) => id), how }));
}

export async function ignore(links: readonly Link[], ignored: boolean): Promise<void> {
  const urls = links.map(({ url }) => url);
  await attempt(async () => {
    await setIgnored(urls, ignored);
    const undo = { label: t('ui_undo'), run: () => setIgnored(urls, !ignored) };
    toast(plural(ignored ? 'report_nowIgnored' : 'report_nowHeeded', urls.length), undo);
  });
}

export async function copyAddresses(urls: string[]): Promise<void> {
  await attempt(async () => {
    await navigator.clipboard.writeText(urls.join('\n'));
    toast(plural('report_copied', urls.length));
  });
}

/** A new run of the same saved site, or from the same start with the same settings, but for `changes`. */
export async function crawlAgain({ run, links }: RunView, changes: Partial<Settings> = {}): Promise<void> {
  // What may pass the guard or have the login is as the user has it now: they may have taken some of it back.
  const { allow: _allow, loginSites: _loginSites, ...settings } = run.settings;
  const runId = await attempt(async () => {
    const site = await watchedOf(run);
    if (site) return watchCommands.runSite(site.name, { settings: changes });
    return startCrawl(links[0]?.url ?? run.title, { ...settings, ...changes });
  });
  if (runId !== undefined) navigate(href(`/run/${runId}`));
}
