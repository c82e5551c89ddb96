import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { allRuns } from '../../lib/db/runs';
import { Note } from '../../lib/model/link';
import { SITE, simulate } from '../support/simulation';
import { article, links, redirect, status, times } from '../support/web';

const FAR = 'http://far.example';
const page = (n: number) =>
  article(
    links(
      `/p${n + 1}`,
      `/p${(n * 7) % 30}#no`,
      `/old${n % 5}`,
      `/lost${n % 3}`,
      `${FAR}/${n % 4}`,
      `http://gone${n % 2}.example/`,
    ),
  );
const WEB = Object.fromEntries([
  [`${SITE}/`, article(links('/p0', '/p10', '/p20', '/logout'))],
  ...times(30, (n) => [`${SITE}/p${n}`, { ...page(n), delay: 40 + ((n * 37) % 200) }]),
  ...times(5, (n) => [`${SITE}/old${n}`, redirect(`/p${n * 6}`, 301)]),
  ...times(3, (n) => [`${FAR}/${n}`, article()]),
]);
const essence = ({ state, counts, pages, links }) => ({
  state,
  counts,
  pages,
  links: links.map(({ url, reason, depth, finalUrl, chain }) => [url, reason, depth, finalUrl, chain.length]).sort(),
});

async function underWay(pages = WEB) {
  const world = await simulate({ ...pages });
  const id = await world.crawl();
  await world.until(() => world.log.length > 20);
  return { world, id };
}
async function undisturbed() {
  const { world, id } = await underWay();
  return essence(await world.ended(id));
}

test('no mix of kills, pauses and stops changes the result', async () => {
  const expected = await undisturbed();
  expect(expected.counts).toMatchObject({ ok: 39, broken: 7, suspect: 30, skipped: 1, pending: 0 });
  const steps = fc.array(fc.tuple(fc.integer({ min: 1, max: 25 }), fc.constantFrom('kill', 'pauseRun', 'stopRun')), {
    minLength: 1,
    maxLength: 6,
  });
  const property = fc.asyncProperty(steps, fc.boolean(), async (faults, hasCookies) => {
    const world = await simulate(WEB);
    world.hasCookies = hasCookies;
    const id = await world.crawl();
    for (const [requests, fault] of faults) {
      const [count, latest] = [world.log.length + requests, world.now + 1000];
      await world.until(() => world.log.length >= count || world.now > latest).catch(() => undefined);
      if (fault === 'kill') await world.killWorker(id);
      else await world.during(Promise.all([world.runs[fault](id), world.runs.resumeRun(id)]));
    }
    expect(essence(await world.ended(id))).toEqual(expected);
  });
  await fc.assert(property, { seed: 8, numRuns: 25 });
});

test.each([
  ['pauseRun', 'paused'],
  ['stopRun', 'stopped'],
])('after %s nothing is requested until the user resumes', async (command, state) => {
  const expected = await undisturbed();
  const { world, id } = await underWay();
  await world.during(world.runs[command](id));
  const requests = world.log.length;
  await world.killWorker(id);
  expect(await world.retry(id)).toMatchObject({ state, reason: null, waitingFor: [] });
  expect(world.log).toHaveLength(requests);
  expect(essence(await world.resume(id))).toEqual(expected);
});

test('a crawl whose start failed asks for it again when it is resumed', async () => {
  const world = await simulate(WEB);
  world.intercept = () => 'refused';
  const id = await world.crawl();
  expect(await world.ended(id)).toMatchObject({ state: 'stopped', reason: 'start-failed' });
  world.intercept = () => undefined;
  expect(await world.resume(id)).toMatchObject({ state: 'done', pages: 31 });
});

test('the password in an address outlives the worker, outside the database', async () => {
  const world = await simulate(WEB);
  world.intercept = ({ url, headers }) =>
    url.startsWith(SITE) && headers.authorization !== `Basic ${btoa('me:sesame')}` ? status(401) : undefined;
  const id = await world.crawl({}, 'http://me:sesame@site.example.com/');
  await world.until(() => world.log.length > 20);
  await world.killWorker(id);
  const run = await world.ended(id);
  expect(run).toMatchObject({ state: 'done', pages: 31, counts: { unknown: 0 } });
  expect(JSON.stringify(run)).not.toContain('sesame');
});

test.each([1, 2, 5])('a page limit of %i counts the start, also across a pause', async (pageLimit) => {
  const world = await simulate(WEB);
  const id = await world.crawl({ pageLimit });
  await world.until(() => world.log.length >= Math.min(pageLimit, 3));
  await world.during(world.runs.pauseRun(id));
  const { pages } = await world.resume(id);
  expect(pages).toBe(pageLimit);
});

test('with the login off, listed sites get no cookies either', async () => {
  const world = await simulate(WEB);
  await world.ended(await world.crawl({ login: false, loginSites: [FAR] }));
  expect(new Set(world.log.map(({ cookies }) => cookies))).toEqual(new Set([false]));
});

describe('when the database cannot be written', () => {
  vi.spyOn(console, 'error').mockImplementation(() => undefined);

  test('a run is refused and leaves nothing behind', async () => {
    const world = await simulate(WEB);
    const before = await allRuns();
    world.failsToWrite = () => true;
    await expect(world.during(world.crawl())).rejects.toThrow('could not be started');
    expect(await allRuns()).toEqual(before);
  });

  test('a run that the user stops is not set going by the next try', async () => {
    const { world, id } = await underWay();
    world.failsToWrite = ({ state }) => state === 'stopped';
    await world.during(world.runs.stopRun(id));
    expect(await world.ended(id)).toMatchObject({ state: 'paused', reason: 'storage-failed' });
    world.failsToWrite = () => false;
    world.log.length = 0;
    expect([(await world.retry(id)).state, world.log]).toEqual(['stopped', []]);
  });

  test('a run that cannot even be paused goes on at the next try', async () => {
    const expected = await undisturbed();
    const { world, id } = await underWay();
    const heard = [];
    world.runs.onCommit(({ reason }) => void heard.push(reason));
    world.failsToWrite = () => true;
    await world.until(() => heard.includes('storage-failed'));
    world.failsToWrite = () => false;
    expect(essence(await world.retry(id))).toEqual(expected);
  });
});

describe('a recheck', () => {
  async function finished(settings = {}) {
    const pages = { ...WEB };
    const world = await simulate(pages);
    const { id } = await world.ended(await world.crawl(settings));
    world.log.length = 0;
    return { world, pages, id, asked: () => world.log.map(({ url }) => url.replace(SITE, '')) };
  }

  test('of a page reads it anew, follows its new links and retires those that are gone', async () => {
    const { world, pages, id, asked } = await finished();
    pages[`${SITE}/p29`] = article(`<p id="no"></p>${links('/new')}`);
    const { state, reasons } = await world.recheck(id, 'again', '/p29');
    expect([state, asked()]).toEqual(['done', ['/p29', '/new']]);
    expect(reasons).toMatchObject({ '/new': 'not-found', '/p30': 'no-longer-linked', '/p29#no': 'reachable' });
  });

  test('checks a link that was out of scope, and no other', async () => {
    const { world, id, asked } = await finished({ external: false });
    const { reasons } = await world.recheck(id, 'again', `${FAR}/1`);
    expect([reasons[`${FAR}/1`], reasons[`${FAR}/2`], asked()]).toEqual(['reachable', 'not-checked', [`${FAR}/1`]]);
  });

  test('of a dead host finds a witness among the hosts that answered', async () => {
    const { world, id } = await finished();
    expect((await world.recheck(id, 'again', 'http://gone0.example/')).reasons['http://gone0.example/']).toBe('dns');
  });

  test("with the login sends another site's cookies for that link alone", async () => {
    const { world, pages, id } = await finished();
    pages[`${FAR}/3`] = ({ cookies }) => (cookies ? article() : status(404));
    expect((await world.recheck(id, 'with-login', `${FAR}/3`)).reasons[`${FAR}/3`]).toBe('reachable');
    expect(world.log.map(({ url, cookies }) => [url, cookies])).toEqual([[`${FAR}/3`, true]]);
  });

  test('as a visitor notes what works only when signed in', async () => {
    const { world, id } = await finished();
    world.intercept = ({ path, cookies }) => (path === '/p1' && !cookies ? status(403) : undefined);
    const run = await world.recheck(id, 'as-visitor', '/p1', '/p2');
    expect(run.links.filter(({ notes }) => notes & Note.loginOnly)).toMatchObject([
      { url: `${SITE}/p1`, reason: 'reachable' },
    ]);
  });

  test('passes the guard only if it says so', async () => {
    const { world, id, asked } = await finished();
    expect([(await world.recheck(id, 'again', '/logout')).reasons['/logout'], asked()]).toEqual(['action-link', []]);
    expect((await world.recheck(id, 'allow', '/logout')).reasons['/logout']).toBe('not-found');
  });

  test('never repeats an allowed action to see whether the site or the login is still there', async () => {
    const action = '/cart?action=delete&id=1';
    const world = await simulate({ [`${SITE}/`]: article(links('/cart', action)), [SITE + action]: article() });
    world.hasCookies = true;
    const { id } = await world.ended(await world.crawl());
    expect((await world.recheck(id, 'allow', action)).reasons[action]).toBe('reachable');
    await world.recheck(id, 'again', '/cart');
    world.intercept = () => 'refused';
    expect(await world.recheck(id, 'again', '/cart')).toMatchObject({ reason: 'offline' });
    expect(world.log.filter(({ url }) => url === SITE + action)).toHaveLength(1);
  });

  test('joins a run that is under way', async () => {
    const expected = await undisturbed();
    const { world, id } = await underWay();
    await world.during(world.runs.recheck({ runId: id, linkIds: [0, 1], how: 'again' }));
    expect(essence(await world.ended(id))).toEqual(expected);
    expect(world.log.filter(({ path }) => path === '/p0')).toHaveLength(2);
  });

  test.each([
    ['pauseRun', 'paused'],
    ['stopRun', 'stopped'],
  ])('after %s leaves the rest waiting, also across an outage and a kill', async (command, state) => {
    const { world, id } = await underWay();
    await world.during(world.runs[command](id));
    const { counts } = await world.ended(id);
    world.intercept = () => 'refused';
    expect(await world.recheck(id, 'again', '/p0')).toMatchObject({ reason: 'offline' });
    world.intercept = () => undefined;
    await world.runs.retry(id);
    await world.killWorker(id);
    expect(await world.ended(id)).toMatchObject({ state, reason: null, counts });
  });
});
