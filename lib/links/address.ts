export const MASK = '***';

/** Chromium's parser accepts a space in a host name, which no resolver does. */
export function parseAddress(text: string, base?: string): URL | undefined {
  const url = URL.parse(text, base);
  return url && !/[ %]/.test(url.hostname) ? url : undefined;
}

/** The form under which a run knows an address: normalised, or as typed if it does not parse. */
export const normalise = (text: string, base?: string): string => parseAddress(text, base)?.href ?? text;

export function withoutFragment(url: string): string {
  const hash = url.indexOf('#');
  return hash < 0 ? url : url.slice(0, hash);
}

/** Undefined when there is no `#`. */
export function fragmentOf(url: string): string | undefined {
  const hash = url.indexOf('#');
  return hash < 0 ? undefined : url.slice(hash + 1);
}

export const maskPassword = (url: string): string =>
  url.includes('@') ? url.replace(/^((?:[a-z][a-z\d+.-]*:)?\/\/[^/?#:]*):[^/?#]+@/i, `$1:${MASK}@`) : url;

/** The `url` of the link that a run makes of a bookmark or a typed address. */
export const linkUrl = (text: string): string => maskPassword(normalise(text));

export const isWeb = (url: string): boolean => url.startsWith('http://') || url.startsWith('https://');
