// How long a tab takes to load a page with 20 images while 5,000 bookmarks are checked: npm run measure test/bench/browsing.ts
import { times } from '../support/web';
import { median } from './medians';
import { bookmarkWeb, listen, numberedPage } from './servers';
import { bareExtension } from './worker';

const web = bookmarkWeb(5000, 1500, 0);
using hosts = await listen(web.site, { addresses: web.addresses });
const images = times(20, (index) => `<img src="/${index}.svg">`).join('');
const image = {
  headers: { 'content-type': 'image/svg+xml', 'cache-control': 'no-store' },
  body: '<svg xmlns="http://www.w3.org/2000/svg"/>',
};
using site = await listen((path) => (path.endsWith('.svg') ? image : numberedPage(1, path === '/' ? '' : images)), {
  delay: 50,
});
await using extension = await bareExtension();
const inTab = await extension.open(site.url());

const visit = () =>
  inTab(`new Promise((done) => {
    const start = performance.now();
    const frame = Object.assign(document.createElement('iframe'), { src: '/page?' + start });
    frame.onload = () => (frame.remove(), setTimeout(done, 300, performance.now() - start));
    document.body.append(frame);
  })`);
async function visitsWhile(goesOn: (visits: number) => boolean) {
  const loads: number[] = [];
  while (goesOn(loads.length)) loads.push(Math.round(await visit()));
  return `median ${median(loads)} ms, longest ${Math.max(...loads)} ms`;
}

console.log(`Idle: ${await visitsWhile((visits) => visits < 9)}`);
const links = web.bookmarks.map(({ path, host }) => ({
  url: hosts.url(path, host),
  element: 'bookmark',
  use: 'page',
  text: '',
}));
let run: { durationMs: number };
void extension
  .run({ kind: 'bookmarks', title: 'Bookmarks', seeds: [{ url: 'All', title: 'All', links }] })
  .then((ended) => {
    run = ended;
  });
console.log(
  `During the check: ${await visitsWhile(() => !run)}; the check took ${(run.durationMs / 1000).toFixed(1)} s`,
);
