/** In the page: goes to an address, and gives the time until a frame with the selector is painted. */
export async function painted([hash, selector]: string[]) {
  const start = hash ? performance.now() : 0;
  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
  if (hash)
    await new Promise((done) => {
      addEventListener('hashchange', done, { once: true });
      location.hash = hash;
    });
  do {
    if (performance.now() - start > 30_000) throw new Error(`${selector} never appeared at ${hash}`);
    await frame();
  } while (!document.querySelector(selector));
  return performance.now() - start;
}

const ROW = '.list-row';

/** Each with a name, its address in the report and what shows that it is there. */
export const steps = (pages: number) => [
  ['by link', 'links', ROW],
  ['filter by text', 'links?q=77', ROW],
  ['filter by a text that all have', 'links?q=http', ROW],
  ['filter by verdict', 'links?verdict=broken', ROW],
  ['origins of a link on every page', 'links?verdict=broken&link=1', '.origin'],
  ['origins of a rare link', `links?verdict=broken&link=${pages - 1}`, '.origin'],
  ['sort by address', 'links?sort=address', ROW],
  ['by page', 'pages', ROW],
  ['filter pages', 'pages?find=77', ROW],
  ['redirects', 'redirects', ROW],
  ['other sites', 'domains', ROW],
  ['slowest', 'slowest', ROW],
  ['map', 'map', '.map .area'],
  ['tree', 'tree', ROW],
  ['by link again', 'links', ROW],
];
