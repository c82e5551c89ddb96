import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { SITE, simulate } from '../support/simulation';
import { article, links, redirect, status, times } from '../support/web';

const FAR = 'http://far.example';
const after = (value: string | number, code = 429) => status(code, { 'retry-after': `${value}` });

/** Crawls a page with links to one host. `answer` hears of each request, and how many are open with it. */
async function visit(count: number, answer, host = FAR) {
  const urls = times(count, (n) => `${host}/p/${n}`);
  const world = await simulate({ [`${SITE}/`]: article(links(...urls)) });
  const start = world.now;
  const requests = [];
  world.intercept = ({ url }) => {
    if (!urls.includes(url)) return undefined;
    const at = world.now - start;
    const request = { n: urls.indexOf(url), at, open: requests.filter(({ end }) => end > at).length + 1 };
    const reply = answer(request) ?? { ...article(), delay: 100 };
    requests.push({ ...request, end: at + (reply.delay ?? 20) });
    return reply;
  };
  const { reasons } = await world.ended(await world.crawl());
  const found = urls.map((url) => reasons[url.replace(SITE, '')]);
  const most = Math.max(...requests.map(({ open }) => open));
  return { requests, most, found, kinds: [...new Set(found)].sort(), ms: requests.at(-1).at };
}

function limitedTo(most: number, windowMs: number, refusal) {
  const counts = [];
  return ({ at }) => {
    const slot = Math.floor(at / windowMs);
    counts[slot] = (counts[slot] ?? 0) + 1;
    return counts[slot] > most ? refusal(windowMs - (at % windowMs)) : undefined;
  };
}

describe('requests at once', () => {
  test("stay at 6 on another's host, and rise to 32 on the site", async () => {
    expect((await visit(200, () => undefined)).most).toBe(6);
    expect((await visit(200, () => undefined, SITE)).most).toBe(32);
  });

  test('stop rising when the site slows down', async () => {
    const { most } = await visit(200, ({ open }) => ({ ...article(), delay: open * 50 }), SITE);
    expect(most).toBeLessThan(16);
  });

  test('fall when a host gets slow', async () => {
    const { requests } = await visit(60, ({ n }) => ({ ...article(), delay: n < 20 ? 50 : 2000 }));
    expect(requests.at(-1).open).toBeLessThanOrEqual(3);
  });
});

describe('no link is lost to', () => {
  test('a limit on requests at once, however the host refuses', () =>
    fc.assert(
      fc.asyncProperty(
        fc.integer({ min: 1, max: 5 }),
        fc.constantFrom(status(429), status(503), status(500), status(502), after(1), 'dropped'),
        fc.constantFrom(50, 400, 3000),
        async (most, refusal, delay) => {
          const { kinds } = await visit(30, ({ open }) => (open > most ? refusal : { ...article(), delay }));
          expect(kinds).toEqual(['reachable']);
        },
      ),
      { seed: 1, numRuns: 150 },
    ));

  test('a limit on requests in a time, with or without advice', () =>
    fc.assert(
      fc.asyncProperty(
        fc.integer({ min: 2, max: 15 }),
        fc.constantFrom(500, 1000, 3000, 5000),
        fc.constantFrom(429, 503),
        fc.boolean(),
        async (most, windowMs, code, advises) => {
          const refusal = (left) => (advises ? after(Math.ceil(left / 1000), code) : status(code));
          expect((await visit(30, limitedTo(most, windowMs, refusal))).kinds).toEqual(['reachable']);
        },
      ),
      { seed: 2, numRuns: 150 },
    ));

  test.each([
    after(60),
    after(60, 403),
    status(503, { date: 'Sun, 06 Nov 1994 08:49:00 GMT', 'retry-after': 'Sun, 06 Nov 1994 08:50:00 GMT' }),
    status(429, { date: 'Sun, 06 Nov 1994 08:49:00 GMT', 'retry-after': 'Sun Nov  6 08:50:00 1994' }),
  ])("a minute's wait, in which the host gets no request: $status $headers", async (refusal) => {
    const { kinds, requests } = await visit(20, ({ at }) => (at < 60_000 ? refusal : undefined));
    expect(kinds).toEqual(['reachable']);
    expect(requests.filter(({ at }) => at < 60_000)).toHaveLength(6);
  });

  test.each([status(500), status(503), status(429), 'dropped'])('pages beside it that always fail: %#', async (bad) => {
    const { found, ms } = await visit(200, ({ n }) => (n % 10 === 9 ? bad : undefined), SITE);
    expect(found.filter((reason) => reason === 'reachable')).toHaveLength(180);
    expect(ms).toBeLessThan(45_000);
  });
});

test.each([
  [status(429), ['rate-limited']],
  [after(15), ['rate-limited']],
  [after(86_400), ['rate-limited']],
  [status(503), ['unavailable']],
  [after(2, 503), ['rate-limited', 'unavailable']],
  [status(522), ['unavailable']],
  [status(500), ['server-error']],
  ['dropped', ['network-error']],
])('a host that always fails holds no run up: %#', async (reply, reasons) => {
  const { kinds, ms } = await visit(100, () => reply);
  expect(kinds).toEqual(reasons);
  expect(ms).toBeLessThan(30_000);
});

test('each healthy address is requested once, however it is reached', () => {
  const target = fc.tuple(fc.constantFrom('/p', '/r'), fc.nat(7), fc.constantFrom('', '#here', '#lost'));
  const page = fc.record({ targets: fc.array(target, { maxLength: 6 }), delay: fc.nat(200) });
  return fc.assert(
    fc.asyncProperty(fc.array(page, { minLength: 8, maxLength: 8 }), async (pages) => {
      const routes = pages.flatMap(({ targets, delay }, n) => [
        [`${SITE}/p${n}`, { ...article(`<p id=here>${links(...targets.map((parts) => parts.join('')))}`), delay }],
        [`${SITE}/r${n}`, redirect(n % 2 ? `/r${n - 1}` : `/p${n}`, 301)],
      ]);
      const world = await simulate(Object.fromEntries(routes));
      const run = await world.ended(await world.crawl({}, `${SITE}/p0`));
      expect(new Set(world.log.map(({ url }) => url)).size).toBe(world.log.length);
      for (const { url, reason } of run.links) expect(reason === 'missing-fragment').toBe(url.endsWith('#lost'));
    }),
    { seed: 3, numRuns: 30 },
  );
});

test('style sheets that name one another do not wait behind the pages', async () => {
  const paths = times(200, (n) => `/p/${n}`);
  const sheet = (body: string) => ({ headers: { 'content-type': 'text/css' }, body });
  const world = await simulate({
    ...Object.fromEntries(paths.map((path) => [SITE + path, article()])),
    [`${SITE}/`]: article(`${links(...paths)}<link rel="stylesheet" href="/theme.css">`),
    [`${SITE}/theme.css`]: sheet('@import "base.css";'),
    [`${SITE}/base.css`]: sheet(''),
  });
  const { reasons } = await world.ended(await world.crawl());
  expect(reasons['/base.css']).toBe('reachable');
  expect(world.log.findIndex(({ path }) => path === '/base.css')).toBeLessThan(20);
});
