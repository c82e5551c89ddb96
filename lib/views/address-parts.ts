/** Letters of other scripts are decoded. Escapes of ASCII, spaces and invisible characters stay, as they may be the fault. */
export const readable = (url: string): string =>
  url.replace(/(?:%[89a-f][\da-f])+/gi, (escaped) => {
    try {
      const text = decodeURIComponent(escaped);
      return /[\p{C}\p{Z}]/u.test(text) ? escaped : text;
    } catch {
      return escaped;
    }
  });

/** The scheme and host of a web address; empty for any other. */
export const siteOf = (url: string): string => /^https?:\/\/[^/?#]*/.exec(url)?.[0] ?? '';

/** An address in two parts for display. On the given origin the first is empty. */
export function addressParts(url: string, origin?: string): { site: string; path: string } {
  const site = siteOf(url);
  return { site: site === origin ? '' : site, path: readable(url.slice(site.length)) };
}
