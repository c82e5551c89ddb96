import { allWatched, deleteWatched, putWatched } from '../db/watched';
import { t } from '../platform/i18n';
import { setSiteHeaders, siteHeaders } from './secrets';
import {
  BOOKMARKS,
  type SavedSite,
  type Site,
  type SiteInput,
  sameName,
  siteSchema,
  type Watch,
  watchSchema,
} from './site';
import { parsed, readSitesFile, siteOnly } from './sites-file';
import { isSite, progressAfterEdit, type Watched, type WatchedSite } from './watched';

export const savedSites = async (): Promise<WatchedSite[]> => (await allWatched()).filter(isSite);

export const listed = (site: SavedSite): SavedSite => ({ id: site.id, ...siteOnly(site) });

function named<T extends Watched>(candidates: T[], name: string): T {
  const found = candidates.find((each) => sameName(each.name, name));
  if (!found) throw new Error(t('watch_noSuchSite', name));
  return found;
}

export const watchedNamed = async (name: string): Promise<Watched> => named(await allWatched(), name);

export const siteNamed = async (name: string): Promise<WatchedSite> => named(await savedSites(), name);

/** Stores sites together, each in place of an earlier one or as a new one. Secrets do not follow a site to another origin. */
async function store(changes: { site: Site; before?: WatchedSite }[]): Promise<void> {
  const now = Date.now();
  const rows = changes.map(({ site, before }) => ({ ...before, ...site, progress: progressAfterEdit(before, now) }));
  await putWatched(rows);
  for (const { site, before } of changes)
    if (before && !(await siteHeaders({ ...before, ...site }))) await setSiteHeaders(before);
}

export async function saveSite(input: SiteInput, id?: number): Promise<SavedSite> {
  const site = parsed(siteSchema, input);
  const sites = await savedSites();
  const before = sites.find((each) => each.id === id);
  if (sites.some((each) => each !== before && sameName(each.name, site.name)))
    throw new Error(`name: ${t('watch_nameTaken')}`);
  await store([{ site, before }]);
  return listed(await siteNamed(site.name));
}

export async function importSites(text: string): Promise<{ added: number; replaced: number }> {
  const sites = await savedSites();
  const changes = readSitesFile(text).map((site) => ({
    site,
    before: sites.find(({ name }) => sameName(name, site.name)),
  }));
  await store(changes);
  const replaced = changes.filter(({ before }) => before).length;
  return { added: changes.length - replaced, replaced };
}

export async function removeSite(name: string): Promise<void> {
  const site = await siteNamed(name);
  await setSiteHeaders(site);
  await deleteWatched(site.id);
}

export async function watchBookmarks(watch: Partial<Watch>): Promise<void> {
  const before = await watchedNamed(BOOKMARKS);
  await putWatched([{ ...before, watch: parsed(watchSchema, watch), progress: progressAfterEdit(before, Date.now()) }]);
}
