export interface Credentials {
  /** `user:password` */
  basicAuth?: string;
  /** Each is `Name: value`. */
  headers?: string[];
}

const HEADER = /^([\w!#$%&'*+.^`|~-]+):[ \t]*([!-~][\t -~]*)$/;

/** Browsers drop these from a request without a word. */
const FORBIDDEN =
  /^(proxy-.*|sec-.*|accept-(charset|encoding)|access-control-request-.*|connection|content-length|(set-)?cookie2?|date|dnt|expect|host|keep-alive|origin|referer|te|trailer|transfer-encoding|upgrade|via)$/;

function headerOf(line: string): [name: string, value: string] {
  const [, given, value] = HEADER.exec(line.trim()) ?? [];
  if (!given || !value) throw new Error('A header must be one line of ASCII, written as "Name: value".');
  const name = given.toLowerCase();
  if (FORBIDDEN.test(name)) throw new Error(`Browsers do not let extensions set the header ${given}.`);
  return [name, value];
}

/** The headers to send, with lower-case names. An error never repeats a secret. */
export function secretHeaders({ basicAuth, headers = [] }: Credentials): Record<string, string> {
  const found = Object.fromEntries(headers.map(headerOf));
  if (basicAuth === undefined) return found;
  if (!basicAuth.includes(':')) throw new Error('Basic credentials must be written as USER:PASSWORD.');
  if (found.authorization) throw new Error('Give Basic credentials or an Authorization header, not both.');
  return { ...found, authorization: `Basic ${btoa(String.fromCharCode(...new TextEncoder().encode(basicAuth)))}` };
}
