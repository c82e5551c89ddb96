import { parseAddress } from '../links/address';
import type { Link } from '../model/link';

/** Bookmarklets, queries, browser pages and search templates are never touched. */
export const isPageAddress = (url: string): boolean => /^(https?|ftp|file):/i.test(url) && !/%s/i.test(url);

/** A password is never stored, so a change to such an address could not be undone. */
export const hasPassword = (url: string): boolean => Boolean(URL.parse(url)?.password);

/** Only a normalised address reads back from the browser as it was written. */
export const isWritable = (url: string): boolean =>
  parseAddress(url)?.href === url && isPageAddress(url) && !hasPassword(url);

/** The address that a bookmark may be given in place of one that has moved for good. */
export const safeMove = ({ url, reason, replacement }: Link): string | undefined =>
  reason === 'moved' && !hasPassword(url) ? replacement : undefined;
