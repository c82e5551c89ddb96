import type { Extension } from './extension';
import { article, file, links, type Route, redirect, serve, times } from './web';

/** A site with some of every outcome. `gate.open` is how many more pages it answers; the others wait for `release`. */
export async function faultSite(size: number) {
  const waiting = new Set<() => void>();
  const gate = {
    open: Number.POSITIVE_INFINITY,
    served: 0,
    release(count = Number.POSITIVE_INFINITY) {
      gate.open = count;
      for (const answer of [...waiting]) answer();
    },
    get isHolding() {
      return waiting.size > 0;
    },
  };
  const gated =
    ({ body }): Route =>
    (_, response) => {
      const answer = () => {
        if (gate.open <= 0) return void waiting.add(answer);
        waiting.delete(answer);
        gate.open--;
        gate.served++;
        response.writeHead(200, { 'content-type': 'text/html' }).end(body.replaceAll(':PORT', `:${web.port}`));
      };
      response.on('close', () => waiting.delete(answer));
      return void answer();
    };
  const page = (n: number) => {
    const children = [2 * n + 1, 2 * n + 2].filter((child) => child < size).map((child) => `/p${child}`);
    const far = [`http://far.example.org:PORT/far${n % 3}`, `http://gone${n % 2}.example.org:PORT/`];
    return article(
      `${links(...children, `/p${n >> 1}#no`, `/lost${n % 7}`, `/old${n % 5}`, ...far)}<img src="/i${n % 9}.png">`,
    );
  };
  const web = await serve({
    '/': article(links('/p0', '/logout')),
    '/old*': redirect('/p0', 301),
    '/i*': file('image/png'),
    '/far0': article(),
    '/far1': article(),
    ...Object.fromEntries(times(size, (n) => [`/p${n}`, gated(page(n))])),
  });
  return { ...web, gate };
}

export const startCrawl = (extension: Extension, start: string, settings = {}): Promise<number> =>
  extension.send('startRun', { kind: 'crawl', title: start, start, settings });

/** A run's state and links, without what depends on timing. */
export async function resultOf(extension: Extension, id: number) {
  const { state, reason, counts, pages } = await extension.ended(id);
  const page = await extension.open('cli.html');
  const links = await page.evaluate((runId) => bridge.queries.linksOf(runId), id);
  await page.close();
  const rows = links.map((link) => [link.url, link.reason, link.status, link.depth, link.chain.length].join(' '));
  return { state, reason, counts, pages, links: rows.sort() };
}
