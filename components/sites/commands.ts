import { t } from '../../lib/platform/i18n';
import { client } from '../../lib/platform/messages';
import { userSettings } from '../../lib/platform/storage';
import { defaultSettings, type Settings } from '../../lib/settings/schema';
import type { WatchCommands } from '../../lib/watch/commands';
import { runRoute } from '../../lib/watch/labels';
import { dueAt } from '../../lib/watch/schedule';
import { isSite, type Watched } from '../../lib/watch/watched';
import { formatAgo, plural } from '../ui/format';
import { href, navigate } from '../ui/router';
import { acceptGuardNotice } from '../ui/runs';

export const watchCommands = client<WatchCommands>();

export async function checkNow(watched: Watched): Promise<void> {
  if (isSite(watched) && !(await acceptGuardNotice([watched.start]))) return;
  navigate(href(runRoute(watched, await watchCommands.runSite(watched.name))));
}

export function scheduleText(watched: Watched): string {
  const due = dueAt(watched);
  if (due === undefined) return t('sites_unscheduled');
  return plural('sites_schedule', watched.watch.everyHours ?? 0, formatAgo(Math.max(due, Date.now() + 2000)));
}

/** What a saved site's settings are laid over. */
export const userDefaults = async (): Promise<Settings> => ({ ...defaultSettings(), ...(await userSettings.get()) });
