// Linksweep beside its peers: npm run bench -- [PART-OF-A-NAME] [ROUNDS] [TOOL]
import { existsSync } from 'node:fs';
import { cpus } from 'node:os';
import { temporaryFolder } from '../support/command-line';
import { times } from '../support/web';
import { median } from './medians';
import { bookmarkWeb, folderSite, generatedSite, listen, PYTHON_DOCS } from './servers';
import { findPeers, linksweep, type Tool } from './tools';

const [only = '', rounds = '5', onlyTool = ''] = process.argv.slice(2);
const DELAY = 50;
const { linkinator, lychee } = findPeers();
using folder = temporaryFolder();

const seconds = (values: number[]) => `${(median(values) / 1000).toFixed(2)} s`;
const withoutFragment = (url: string) => url.split('#')[0];

type Entry = [name: string, tool: Tool | undefined, args: string[]];

/** The tools take turns within each round, so that a busy moment of the machine costs them all. */
async function compare(
  server: Awaited<ReturnType<typeof listen>>,
  expected: string[],
  entries: Entry[],
  mayFail: string[] = [],
) {
  const present = entries.filter(([name, tool]) => tool && name.includes(onlyTool));
  const samples = present.map(() => []);
  const ignored = new Set(mayFail);
  const wanted = new Set(expected);
  for (let round = 0; round < Number(rounds); round++) {
    for (const [index, [, tool, args]] of present.entries()) {
      Object.assign(server.counts, { requests: 0, mostAtOnce: 0 });
      const startedAt = Date.now();
      const result = await tool(args, folder.path('report.json'));
      // A missing page may be reported once, or once for each of its fragments.
      const found = new Set(
        result.faulty
          .map((url) => (wanted.has(url) ? url : withoutFragment(url)))
          .filter((url) => !ignored.has(url) && url.includes('//127.')),
      );
      const unsure = result.links?.filter(({ verdict, url }) => verdict === 'unknown' && !ignored.has(url)).length ?? 0;
      const wrong =
        [...found].filter((url) => !wanted.has(url)).length + expected.filter((url) => !found.has(url)).length + unsure;
      const checkedAt = result.links
        ?.filter(({ url }) => !ignored.has(url))
        .map((link) => Date.parse(link.checkedAt) || 0);
      const lastVerdictAt = checkedAt?.reduce((last, time) => Math.max(last, time)) ?? server.counts.lastAnswerAt;
      // Reports that were kept would have this process, which is also the server, collect garbage in later rounds.
      const { wallMs, runMs } = result;
      samples[index].push({ wallMs, runMs, ...server.counts, wrong, answeredMs: lastVerdictAt - startedAt });
    }
  }
  const rows = present.map(([name], index) => {
    const of = (figure: string) => samples[index].map((sample) => sample[figure]);
    return [
      name,
      {
        'start to exit': seconds(of('wallMs')),
        run: of('runMs')[0] === undefined ? '' : seconds(of('runMs')),
        'to last verdict of an answering host': seconds(of('answeredMs')),
        requests: median(of('requests')),
        'most on a host': Math.max(...of('mostAtOnce')),
        HTTP: of('protocol')[0],
        'wrong verdicts': Math.max(...of('wrong')),
      },
    ];
  });
  console.table(Object.fromEntries(rows));
  if (present.some(([, tool], index) => tool === linksweep && samples[index].some(({ wrong }) => wrong > 0)))
    process.exitCode = 1;
}

const crawlers = (url: string): Entry[] => [
  ['Linksweep, 100 at once', linksweep, ['crawl', url, '--no-external', '--per-host', '100']],
  ['Linksweep, defaults', linksweep, ['crawl', url, '--no-external']],
  ['linkinator', linkinator, [url, '--recurse', '--check-fragments', '--concurrency', '100']],
];

async function smallPages(h2: boolean) {
  using server = await listen(generatedSite(1200, 20), { h2, delay: DELAY });
  await compare(
    server,
    times(12, (index) => server.url(`/dead/${index * 100}.html`)),
    crawlers(server.url()),
  );
  if (!h2) console.log(`Requests × delay / 6: ${((1212 * DELAY) / 6000).toFixed(2)} s`);
}

async function bookmarks(muteShare: number) {
  const web = bookmarkWeb(5000, 1500, muteShare);
  using server = await listen(web.site, { addresses: web.addresses });
  const urls = (key?: string) =>
    web.bookmarks.filter((entry) => !key || entry[key]).map(({ path, host }) => server.url(path, host));
  const rows = urls().map((url, index) => `<DT><A HREF="${url}">Bookmark ${index}</A>`);
  const file = folder.write(
    'bookmarks.html',
    `<!DOCTYPE NETSCAPE-Bookmark-file-1>\n<DL><p>\n${rows.join('\n')}\n</DL>`,
  );
  const entries: Entry[] = [
    ['Linksweep', linksweep, ['bookmarks', file]],
    ['lychee', lychee, [file]],
    // With no timeout by default, it would wait for the mute hosts for ever.
    ['linkinator', muteShare > 0 ? undefined : linkinator, ['bookmarks.html', '--server-root', folder.root]],
  ];
  await compare(server, urls('isDead'), entries, urls('isMute'));
}

const WORKS = {
  async 'Python docs, HTTP/2'() {
    if (!existsSync(PYTHON_DOCS)) return console.log("Debian's python3.11-doc is missing, and is skipped.");
    using server = await listen(folderSite(PYTHON_DOCS), { h2: true, delay: DELAY });
    const faults = ['/whatsnew/changelog.html', '/glossary.html#index-19', '/glossary.html#index-20'];
    await compare(
      server,
      faults.map((path) => server.url(path)),
      crawlers(server.url()),
    );
  },
  '1,200 small pages, HTTP/2': () => smallPages(true),
  '1,200 small pages, HTTP/1.1': () => smallPages(false),
  '5,000 bookmarks, all hosts answer': () => bookmarks(0),
  '5,000 bookmarks, 1% of hosts mute': () => bookmarks(0.01),
};

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}; medians of ${rounds} rounds`);
for (const [name, work] of Object.entries(WORKS).filter(([title]) => title.includes(only))) {
  console.log(`\n${name}`);
  await work();
}
