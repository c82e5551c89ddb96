import { describe, expect, test } from 'vitest';
import { Note } from '../../lib/model/link';
import { DAY, SITE, simulate } from '../support/simulation';
import { article, html, links, redirect, status, times } from '../support/web';

const far = (count: number) => times(count, (index) => `http://far${index}.example/page`);
const live = (urls: string[]) =>
  Object.fromEntries(urls.map((url, index) => [url, { ...article(), delay: 20 + index }]));
const distinct = (run) => [...new Set(Object.values(run.reasons))].sort();
const PORTAL = html('<title>Hotel Wi-Fi</title><h1>Guest Wi-Fi</h1><p>Enter your room number to get online.</p>');

describe('without a network', () => {
  test.each(['dns', 'refused', 'timeout', 'other'])('many hosts that fail with %s pause the run', async (failure) => {
    const urls = far(12);
    const world = await simulate(live(urls));
    world.intercept = () => failure;
    const id = await world.check(urls);
    const paused = await world.ended(id);
    expect([paused.state, paused.reason, distinct(paused)]).toEqual(['paused', 'offline', ['not-checked']]);
    expect(await world.retry(id)).toMatchObject({ state: 'paused', reason: 'offline' });

    world.intercept = () => undefined;
    expect(await world.retry(id)).toMatchObject({ state: 'done', counts: { ok: 12 } });
    expect(new Set(world.log.map(({ host }) => host))).toEqual(new Set(urls.map((url) => new URL(url).host)));
  });

  test('too few hosts to tell end as unknown', async () => {
    const world = await simulate({});
    const run = await world.ended(await world.check(['http://gone1.example/', 'http://gone2.example/']));
    expect([run.state, distinct(run)]).toEqual(['done', ['network-error']]);
  });

  test('many dead hosts beside one that answers are dead', async () => {
    const world = await simulate(live(far(1)));
    const run = await world.ended(await world.check([...times(80, (n) => `http://gone${n}.example/`), ...far(1)]));
    expect(run).toMatchObject({ state: 'done', counts: { ok: 1, broken: 80 } });
  });

  test('a host on this machine does not vouch for the internet', async () => {
    const world = await simulate({ 'http://localhost/': article() });
    const run = await world.ended(await world.check(['http://localhost/', 'http://gone.example/']));
    expect(run.reasons['http://gone.example/']).toBe('network-error');
  });

  test.each([5, 30, 45, 100, 400, 2000, 60_000])('an outage of %i ms kills no live link', async (ms) => {
    const urls = far(60);
    for (const begin of [1, 25, 50, 90]) {
      const world = await simulate(live(urls));
      const from = world.now + begin;
      // Answers that were under way still arrive.
      world.intercept = () => (world.now >= from && world.now < from + ms ? 'dns' : undefined);
      const id = await world.check([...urls, 'http://gone.example/'], 'check', { concurrency: 10 });
      expect(
        Object.entries((await world.ended(id)).reasons).filter(
          ([url, reason]) => urls.includes(url) && reason === 'dns',
        ),
      ).toEqual([]);
      world.now += ms;
      expect(await world.retry(id)).toMatchObject({ state: 'done', counts: { ok: 60, broken: 1 } });
    }
  });
});

describe('behind a captive portal', () => {
  const portals = {
    'a redirect': (host) => (host === 'portal.example' ? article() : redirect(`http://portal.example/in?to=${host}`)),
    'a private address': () => redirect('http://10.0.0.1/login'),
    'status 511': () => status(511),
    'a page in place': () => PORTAL,
  };

  test.each(Object.keys(portals))('that uses %s, what was concluded meanwhile is discarded', async (name) => {
    const urls = far(30);
    for (const answered of [0, 10]) {
      const world = await simulate(live(urls));
      world.intercept = ({ host }) => (world.log.length > answered ? portals[name](host) : undefined);
      const id = await world.check(urls, 'check', { concurrency: 5 });
      const paused = await world.ended(id);
      expect(paused).toMatchObject({
        state: 'paused',
        reason: 'offline',
        counts: { ok: answered, pending: 30 - answered },
      });
      world.intercept = () => undefined;
      expect(distinct(await world.retry(id))).toEqual(['reachable']);
    }
  });

  test('the crawl of a single site pauses too', async () => {
    const paths = times(20, (n) => `${SITE}/p${n}`);
    const world = await simulate({ ...live(paths), [`${SITE}/`]: article(links(...paths)) });
    const portal = ({ host }) => (host === 'portal.example' ? PORTAL : redirect('http://portal.example/'));
    world.intercept = (visit) => (world.log.length > 1 ? portal(visit) : undefined);
    expect(await world.ended(await world.crawl())).toMatchObject({ reason: 'offline', counts: { ok: 1, pending: 20 } });
  });

  test('sites that share a sign-in host are no portal while another host answers', async () => {
    const [other, ...urls] = far(4);
    const login = 'http://accounts.example/signin';
    const world = await simulate({
      ...live([other, login]),
      ...Object.fromEntries(urls.map((url) => [url, redirect(login)])),
    });
    expect(await world.ended(await world.check([other, ...urls]))).toMatchObject({
      state: 'done',
      counts: { unknown: 3 },
    });
  });
});

describe('the crawled site', () => {
  const paths = times(40, (n) => `${SITE}/p${n}`);
  const site = { ...live([...paths, ...far(1)]), [`${SITE}/`]: article(links(...paths, ...far(1))) };

  test.each(['refused', 'dropped', 'timeout', status(502)])('goes away (%#) and comes back', async (outcome) => {
    const world = await simulate(site);
    world.intercept = ({ url }) => (url.startsWith(SITE) && world.log.length > 15 ? outcome : undefined);
    const id = await world.crawl();
    expect(await world.ended(id)).toMatchObject({ reason: 'offline', counts: { broken: 0, unknown: 0 } });
    expect(await world.retry(id)).toMatchObject({ reason: 'offline', counts: { broken: 0, unknown: 0 } });
    world.intercept = () => undefined;
    expect(await world.retry(id)).toMatchObject({ state: 'done', counts: { ok: 42 } });
  });

  test('is not taken to be away for one bad page, also if it sends all visitors to a sign-in host', async () => {
    const world = await simulate({ ...site, [paths[39]]: 'timeout', [paths[38]]: status(502) });
    world.intercept = ({ url, cookies }) =>
      url.startsWith(SITE) && !cookies ? redirect('http://sso.example/') : undefined;
    expect(await world.ended(await world.crawl())).toMatchObject({ state: 'done', counts: { ok: 40, unknown: 2 } });
  });
});

describe('a vanished site', () => {
  const dead = 'http://gone.lost.example/page';
  async function story(domains = ['lost.example', 'www.lost.example']) {
    const world = await simulate(live(far(1)));
    world.intercept = ({ host }) => (domains.includes(host) ? 'dns' : undefined);
    const isRemovableAfter = async (days: number) => {
      world.now += days * DAY;
      const run = await world.ended(await world.check([dead, ...far(1)], 'bookmarks'));
      return (run.links[0].notes & Note.removable) !== 0;
    };
    return { world, isRemovableAfter };
  }

  test('is removable once it has failed on two days three days apart', async () => {
    const { isRemovableAfter } = await story();
    expect([await isRemovableAfter(0), await isRemovableAfter(2.9), await isRemovableAfter(0.1)]).toEqual([
      false,
      false,
      true,
    ]);
  });

  test.each(['lost.example', 'www.lost.example'])('is kept if only %s fails with it', async (domain) => {
    const { isRemovableAfter } = await story([domain]);
    expect([await isRemovableAfter(0), await isRemovableAfter(30)]).toEqual([false, false]);
  });

  test.each([
    ['it answered in between', ({ host }) => (host.startsWith('gone') ? status(503) : undefined), true],
    ['the network was down on the first day', () => 'dns', false],
  ])('starts its three days anew if %s', async (_, intercept, failedBefore) => {
    const { world, isRemovableAfter } = await story();
    const usual = world.intercept;
    if (failedBefore) await isRemovableAfter(0);
    world.intercept = intercept;
    await isRemovableAfter(1);
    world.intercept = usual;
    expect([await isRemovableAfter(5), await isRemovableAfter(3)]).toEqual([false, true]);
  });

  test('is kept if the network is down on the second day', async () => {
    const { world, isRemovableAfter } = await story();
    await isRemovableAfter(0);
    world.intercept = () => 'dns';
    expect(await isRemovableAfter(5)).toBe(false);
  });
});
