// A page check's first marks and its end, a page with 10,000 links, and the popup's opening.
// npm run build && npm run measure test/bench/page-check.ts
import { launch } from '../support/extension';
import { openTab } from '../support/tabs';
import { article, html, links, serve, times } from '../support/web';
import { median } from './medians';

const ROUNDS = 5;
const [HOSTS, LINKS_A_HOST, DELAY_MS] = [100, 5, 300];

const report = (name: string, values: number[]) => console.log(`${name}: ${Math.round(median(values))} ms`);

const spread = times(HOSTS * LINKS_A_HOST, (i) => `http://www.host${i % HOSTS}.example:PORT/page-${i}`);
const uneven = spread.map((url, i) => (i < 56 ? url.replace(/host\d+/, 'host99') : url));
const sections = times(10_000, (i) => `#section-${i}`);
const web = await serve({
  '/page-*': () => ({ ...article(), delay: DELAY_MS }),
  '/spread': html(links(...spread)),
  '/uneven': html(links(...uneven)),
  '/large': html(sections.map((href, i) => `<p id="section-${i}"><a href="${href}">Section ${i}</a>`).join('')),
});
const extension = await launch();

/** The overlay joins the page in the frame that draws the first mark. */
async function check(path: string) {
  const tab = await openTab(extension, web.url(path));
  await tab.page.evaluate(() => {
    globalThis.marked = new Promise((done) =>
      new MutationObserver(() => done(Date.now())).observe(document.documentElement, { childList: true }),
    );
  });
  web.log.length = 0;
  const askedAt = Date.now();
  const runId = await extension.send('checkTab', tab.tabId);
  const markedAt = await tab.page.evaluate(() => globalThis.marked);
  const run = await extension.ended(runId);
  if (run.counts.ok !== (path === '/large' ? sections : spread).length) throw new Error(JSON.stringify(run.counts));
  const answeredAt = web.log.find((request) => request.path.startsWith('/page-'))?.at + DELAY_MS;

  const popup = await extension.context.newPage();
  await tab.page.bringToFront();
  await popup.addInitScript(() => {
    const shown = (selector) =>
      new Promise((done) =>
        new MutationObserver(() => document.querySelector(selector) && done(performance.now())).observe(document, {
          childList: true,
          subtree: true,
        }),
      );
    globalThis.opening = Promise.all([shown('.actions'), shown('.empty-state')]);
  });
  await popup.goto(`${extension.base}popup.html`);
  const [buttons, results] = await popup.evaluate(() => globalThis.opening);
  await Promise.all([popup.close(), tab.page.close()]);
  return { afterAnswer: markedAt - answeredAt, afterAsking: markedAt - askedAt, run: run.durationMs, buttons, results };
}

const rounds = { '/spread': [], '/uneven': [], '/large': [] };
try {
  for (const [path, results] of Object.entries(rounds))
    for (let i = 0; i < ROUNDS; i++) results.push(await check(path));
} finally {
  await Promise.all([extension.close(), web.close()]);
}
const of = (path: string, figure: string) => rounds[path].map((round) => round[figure]);

report('500 links on 100 hosts, first answer to first mark', of('/spread', 'afterAnswer'));
report(`500 links on 100 hosts that answer in ${DELAY_MS} ms, whole run`, of('/spread', 'run'));
report(`The same with 61 links on one host, whose share is ${11 * DELAY_MS} ms`, of('/uneven', 'run'));
report('10,000 links into the page, command to first mark', of('/large', 'afterAsking'));
report('Popup, buttons shown', of('/spread', 'buttons'));
report('Popup, results of 500 links shown', of('/spread', 'results'));
report('Popup, results of 10,000 links shown', of('/large', 'results'));
