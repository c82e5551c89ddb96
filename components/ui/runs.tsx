import { parseAddress } from '../../lib/links/address';
import { t } from '../../lib/platform/i18n';
import { client } from '../../lib/platform/messages';
import { stored } from '../../lib/platform/storage';
import type { RunCommands } from '../../lib/scan/commands';
import type { Settings } from '../../lib/settings/schema';
import { confirm } from './confirm';

export const runCommands = client<RunCommands>();

const warnedHosts = stored<string[]>('guardNoticeHosts');

/** Says once for each site what the action guard can and cannot do. False if the user backs out. */
export async function acceptGuardNotice(starts: string[], action = t('ui_guardAccept')): Promise<boolean> {
  const warned = (await warnedHosts.get()) ?? [];
  const hosts = [...new Set(starts.flatMap((start) => parseAddress(start)?.host || []))].filter(
    (host) => !warned.includes(host),
  );
  if (hosts.length === 0) return true;
  const accepted = await confirm({
    title: hosts.length > 1 ? t('ui_guardTitleSites', hosts.length) : t('ui_guardTitle', ...hosts),
    body: (
      <>
        <p>{t('ui_guardDoes')}</p>
        <p>{t('ui_guardLimit')}</p>
      </>
    ),
    action,
  });
  if (accepted) await warnedHosts.set([...warned, ...hosts]);
  return accepted;
}

/** Resolves to the run's id, or to undefined if the user backs out. */
export async function startCrawl(start: string, settings?: Partial<Settings>): Promise<number | undefined> {
  if (!(await acceptGuardNotice([start]))) return undefined;
  return runCommands.startRun({ kind: 'crawl', title: start, start, settings });
}
