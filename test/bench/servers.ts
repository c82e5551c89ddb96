import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync, statSync } from 'node:fs';
import http from 'node:http';
import http2 from 'node:http2';
import { extname, join } from 'node:path';
import { prose, type Reply, times } from '../support/web';

type Site = (path: string, host: string) => Reply | undefined;

const TYPES = {
  '.html': 'text/html; charset=utf-8',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.png': 'image/png',
  '.svg': 'image/svg+xml',
};
const HTML = { 'content-type': TYPES['.html'] };
export const NOT_FOUND: Reply = { status: 404, headers: HTML, body: '<title>404</title>' };
export const PYTHON_DOCS = '/usr/share/doc/python3.11/html';

export function seeded(seed: number) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

export function certificate() {
  const args =
    'req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout - -subj /CN=localhost -days 1';
  const pem = execFileSync('openssl', args.split(' '), { encoding: 'utf8', stdio: 'pipe' });
  return { key: pem, cert: pem };
}

/** Serves a site on loopback addresses, all on one port. A site that returns nothing never answers. */
export async function listen(site: Site, { h2 = false, delay = 0, addresses = ['127.0.0.1'] } = {}) {
  const counts = { requests: 0, lastAnswerAt: 0, mostAtOnce: 0, protocol: '' };
  const open = new Map<string, number>();
  const handle = (request, response) => {
    const host = request.socket.localAddress;
    counts.requests++;
    counts.protocol = request.httpVersion;
    const reply = site(request.url, host);
    if (!reply) return;
    open.set(host, (open.get(host) ?? 0) + 1);
    counts.mostAtOnce = Math.max(counts.mostAtOnce, open.get(host));
    setTimeout(() => {
      open.set(host, open.get(host) - 1);
      counts.lastAnswerAt = Date.now();
      response.writeHead(reply.status ?? 200, reply.headers).end(request.method === 'HEAD' ? undefined : reply.body);
    }, reply.delay ?? delay);
  };
  const servers = [];
  let port = 0;
  for (const address of addresses) {
    const server = h2
      ? http2.createSecureServer({ ...certificate(), allowHTTP1: true, maxSessionMemory: 1000 }, handle)
      : http.createServer(handle);
    await once(server.listen(port, address), 'listening');
    port = server.address().port;
    servers.push(server);
  }
  return {
    counts,
    url: (path = '/', host = addresses[0]) => `${h2 ? 'https' : 'http'}://${host}:${port}${path}`,
    [Symbol.dispose]() {
      for (const server of servers) {
        server.close();
        server.closeAllConnections?.();
      }
    },
  };
}

export function folderSite(root: string): Site {
  const cache = new Map<string, Reply>();
  const read = (path: string): Reply => {
    const file = join(root, path.endsWith('/') ? `${path}index.html` : path);
    if (!existsSync(file) || !statSync(file).isFile()) return NOT_FOUND;
    return {
      headers: { 'content-type': TYPES[extname(file)] ?? 'application/octet-stream' },
      body: readFileSync(file),
    };
  };
  return (url) => {
    const { pathname } = new URL(url, 'http://localhost');
    if (!cache.has(pathname)) cache.set(pathname, read(pathname));
    return cache.get(pathname);
  };
}

const SENTENCES = times(997, () => prose(15));

/** An ordinary page whose text follows from its number. */
export function numberedPage(number: number, markup = ''): Reply {
  const random = seeded(number + 1);
  const [title, ...text] = times(12, () => SENTENCES[Math.floor(random() * 1e9) % SENTENCES.length]);
  return {
    headers: HTML,
    body: `<!doctype html><html><title>${title}</title><body><h1>${title}</h1><p>${text.join('.<p>')}${markup}</body></html>`,
  };
}

/** Pages in a tree of ten, each with more links to pages anywhere, and every hundredth with a dead one. */
export function generatedSite(pages: number, linksAPage: number): Site {
  const address = (number: number) => (number === 0 ? '/' : `/p/${number}.html`);
  return (path) => {
    const number = path === '/' ? 0 : Number(/^\/p\/(\d+)\.html$/.exec(path)?.[1] ?? pages);
    if (number >= pages) return NOT_FOUND;
    const random = seeded(number + 77);
    const children = times(10, (index) => number * 10 + index + 1).filter((child) => child < pages);
    const others = times(linksAPage - children.length, (index) =>
      index < 5 ? index : Math.floor(random() * 1e9) % pages,
    );
    const anchors = [...children, ...others].map((target) => `<li><a href="${address(target)}">Page ${target}</a>`);
    return numberedPage(
      number,
      `<ul>${anchors.join('')}</ul>${number % 100 === 0 ? `<a href="/dead/${number}.html">Lost</a>` : ''}`,
    );
  };
}

/** Bookmarks on hosts of uneven size and speed: 15% dead, 10% moved, and a share of the hosts mute. */
export function bookmarkWeb(count: number, hostCount: number, muteShare: number) {
  const random = seeded(11);
  const addresses = times(hostCount, (index) => `127.1.${Math.floor(index / 250)}.${(index % 250) + 1}`);
  const delays = new Map(addresses.map((address) => [address, 80 + Math.round(random() * 520)]));
  const mute = new Set(addresses.filter((_, index) => muteShare > 0 && (index + 1) % Math.round(1 / muteShare) === 0));
  const bookmarks = times(count, (index) => {
    const host = addresses[index < hostCount ? index : Math.floor(random() ** 2 * hostCount)];
    const roll = random();
    const kind = roll < 0.15 ? 'dead' : roll < 0.25 ? 'moved' : 'live';
    return { host, path: `/${kind}/${index}`, isDead: kind === 'dead' && !mute.has(host), isMute: mute.has(host) };
  });
  const site: Site = (path, host) => {
    if (mute.has(host)) return undefined;
    const [, kind, number] = path.split('/');
    const moved = { status: 301, headers: { location: `/live/${number}` } };
    return {
      ...(kind === 'live' && Number(number) >= 0 ? numberedPage(Number(number)) : kind === 'moved' ? moved : NOT_FOUND),
      delay: delays.get(host),
    };
  };
  return { addresses, bookmarks, site };
}
