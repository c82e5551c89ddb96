import * as v from 'valibot';
import { parseAddress } from '../links/address';
import type { StoredValue } from '../model/stored-value';
import { stored } from '../platform/storage';
import type { SavedSite } from './site';
import { type Channels, channelsSchema } from './webhook';

interface SiteSecrets {
  origin?: string;
  headers: Record<string, string>;
}

const secretsOf = (siteId: number): StoredValue<SiteSecrets> => stored(`siteSecrets:${siteId}`);

const originOf = ({ start }: SavedSite): string | undefined => parseAddress(start)?.origin;

/** Only for the origin that they were given for. */
export async function siteHeaders(site: SavedSite): Promise<Record<string, string> | undefined> {
  const secrets = await secretsOf(site.id).get();
  return secrets && secrets.origin === originOf(site) ? secrets.headers : undefined;
}

export const setSiteHeaders = (site: SavedSite, headers: Record<string, string> = {}): Promise<void> =>
  Object.keys(headers).length > 0
    ? secretsOf(site.id).set({ origin: originOf(site), headers })
    : secretsOf(site.id).remove();

export const storedChannels = stored<Channels>('alertChannels');

export const alertChannels = async (): Promise<Channels> => v.parse(channelsSchema, (await storedChannels.get()) ?? {});
