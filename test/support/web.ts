import { once } from 'node:events';
import http from 'node:http';
import type { AddressInfo } from 'node:net';

export interface Reply {
  status?: number;
  headers?: Record<string, string | string[]>;
  body?: string | Uint8Array;
  delay?: number;
}

/** A function that returns nothing answers by itself, or never. */
export type Route = Reply | ((request: http.IncomingMessage, response: http.ServerResponse) => Reply | undefined);

/**
 * Serves routes on loopback under any host name. A key is a path on any host (`/a`) or a path on one
 * (`far.example.org/a`); a final `*` makes it a prefix. All else is 404. `PORT` in a body or header is filled in.
 */
export async function serve(routes: Record<string, Route> = {}) {
  const log: { host: string; path: string; method: string; headers: http.IncomingHttpHeaders; at: number }[] = [];
  const find = (key: string) =>
    routes[key] ??
    Object.entries(routes).find(([name]) => name.endsWith('*') && key.startsWith(name.slice(0, -1)))?.[1];

  const server = http.createServer((request, response) => {
    const host = (request.headers.host ?? '').replace(/:\d+$/, '');
    const path = request.url ?? '';
    log.push({ host, path, method: request.method ?? '', headers: request.headers, at: Date.now() });
    const route = find(host + path) ?? find(path) ?? status(404);
    const reply = typeof route === 'function' ? route(request, response) : route;
    if (!reply) return;
    const fill = (text: string) => text.replaceAll(':PORT', `:${port}`);
    const headers = JSON.parse(fill(JSON.stringify({ 'content-type': 'text/html; charset=utf-8', ...reply.headers })));
    const body = typeof reply.body === 'string' ? fill(reply.body) : reply.body;
    const send = () => response.writeHead(reply.status ?? 200, headers).end(body);
    if (reply.delay) setTimeout(send, reply.delay);
    else send();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;

  const close = async () => {
    const closed = new Promise((done) => server.close(done));
    server.closeAllConnections();
    await closed;
  };
  return {
    port,
    log,
    routes,
    url: (path = '/', host = 'site.example.com') => `http://${host}:${port}${path}`,
    requests: (path: string, host?: string) =>
      log.filter((entry) => entry.path === path && (!host || entry.host === host)),
    close,
    reopen: () => once(server.listen(port, '127.0.0.1'), 'listening'),
    [Symbol.asyncDispose]: close,
  };
}

export type Web = Awaited<ReturnType<typeof serve>>;

let seed = 7;
function word() {
  let text = '';
  for (let syllable = 0; syllable < 3; syllable++) {
    seed = (seed * 48271) % 2147483647;
    text += 'bdfgklmnprstvz'[seed % 14] + 'aeiou'[(seed >> 8) % 5];
  }
  return text;
}
export const prose = (words: number) => Array.from({ length: words }, word).join(' ');

export const html = (body: string, code = 200, headers = {}): Reply => ({ status: code, body, headers });

/** A page with a title and text of its own. */
export const article = (markup = '', title = prose(3)) =>
  html(`<!doctype html><title>${title}</title><h1>${title}</h1><p>${prose(120)}</p>${markup}`);

export const status = (code: number, headers = {}) => html(`<title>${code}</title>`, code, headers);
export const redirect = (location: string, code = 302, headers = {}) => status(code, { location, ...headers });
export const file = (type: string, body: Reply['body'] = 'x'): Reply => ({ body, headers: { 'content-type': type } });
export const links = (...urls: string[]) => urls.map((url, index) => `<a href="${url}">link ${index}</a>`).join('\n');
export const times = <T>(count: number, make: (index: number) => T) => Array.from({ length: count }, (_, i) => make(i));
