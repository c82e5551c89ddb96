import type { Protocol } from 'puppeteer-core';

export type Cookie = Protocol.Network.CookieParam;

const HTTP_ONLY = /^#HttpOnly_/i;
/** Editors turn tabs into spaces, and drop the last tab before an empty value. */
const ROW = /^(\S+)\s+(true|false)\s+(\/[^\t]*?)\s+(true|false)\s+(-?[\d.]*)(?:\t| +)([^\t ]*)(?:(?:\t| +)(.*))?$/i;

function cookieOf(line: string): Cookie | undefined {
  const row = ROW.exec(line.replace(HTTP_ONLY, ''));
  if (!row) return undefined;
  const [, domain = '', subdomains = '', path, secureOnly = '', expiry, name = '', value = ''] = row;
  const host = domain.replace(/^\./, '');
  const secure = secureOnly.toUpperCase() === 'TRUE';
  const url = `${secure ? 'https' : 'http'}://${host}/`;
  if (!URL.canParse(url)) return undefined;
  return {
    name,
    value,
    path,
    secure,
    url,
    httpOnly: HTTP_ONLY.test(line),
    ...(subdomains.toUpperCase() === 'TRUE' && { domain: `.${new URL(url).hostname}` }),
    ...(Number(expiry) > 0 && { expires: Number(expiry) }),
  };
}

/** Reads a Netscape cookies.txt. An error names the line and never its content, which is secret. */
export function parseCookieFile(text: string): Cookie[] {
  if (/^\s*[[{]/.test(text)) throw new Error('This is JSON. Export the cookies in the Netscape cookies.txt format.');
  const cookies = text.split(/\r\n|\r|\n/).flatMap((raw, index) => {
    const line = raw.trim();
    if (line === '' || (line.startsWith('#') && !HTTP_ONLY.test(line))) return [];
    const cookie = cookieOf(line);
    if (cookie) return [cookie];
    throw new Error(
      `Line ${index + 1} is not a cookie: expected domain, subdomains, path, secure, expiry, name, value.`,
    );
  });
  if (cookies.length === 0) throw new Error('It holds no cookies.');
  return cookies;
}
