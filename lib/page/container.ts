import type { Rule } from '../links/rules';
import { withoutWww } from '../links/site';
import { userSettings } from '../platform/storage';
import type { Settings } from '../settings/schema';

/**
 * A Firefox container's cookies are out of the background's reach. Without them the site may call a private page
 * missing, and with the default ones we would act as another user, so the site's own links are left out.
 */
export async function containerSettings(url: string, settings: Partial<Settings> = {}): Promise<Partial<Settings>> {
  const host = withoutWww(new URL(url).host);
  const ownLinks = ['http://', 'http://www.', 'https://', 'https://www.'].map(
    (start): Rule => ({ match: 'prefix', pattern: `${start}${host}/`, effect: 'no-request' }),
  );
  const skip = settings.skip ?? (await userSettings.get())?.skip ?? [];
  return { ...settings, login: false, skip: [...ownLinks, ...skip] };
}
