import { database } from './database';

/** Addresses whose problems the user does not want to hear of again, in any run. */
export const ignoredUrls = async (): Promise<Set<string>> =>
  new Set(await database.ignored.toCollection().primaryKeys());

export async function setIgnored(urls: string[], ignored: boolean): Promise<void> {
  if (ignored) await database.ignored.bulkPut(urls.map((url) => ({ url, at: Date.now() })));
  else await database.ignored.bulkDelete(urls);
}
