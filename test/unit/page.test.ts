import { expect, test, vi } from 'vitest';
import { ruleMatcher } from '../../lib/links/rules';
import { containerSettings } from '../../lib/page/container';
import { findingsOf } from '../../lib/page/findings';
import { Releases } from '../../lib/page/releases';
import { runForTab } from '../../lib/page/tab-runs';
import { RunView } from '../../lib/views/run-view';

const OWN_RULE = { match: 'suffix', pattern: '.zip', effect: 'no-request' };
vi.mock('../../lib/platform/storage', () => ({ userSettings: { get: async () => ({ skip: [OWN_RULE] }) } }));

test("a container tab's check sends no cookies and skips its own site, beside the user's rules", async () => {
  const { login, skip } = await containerSettings('https://www.example.com/inbox');
  const isSkipped = (url) => skip.some((rule) => ruleMatcher(rule)(url));
  const skipped = ['https://example.com/a', 'http://www.example.com/', 'https://example.org/a.zip'];
  const checked = ['https://example.com.example.org/', 'https://blog.example.com/'];
  expect(login).toBe(false);
  expect([...skipped, ...checked].filter(isSkipped)).toEqual(skipped);
});

test('a rendered page gets back only what is harmless or allowed', () => {
  const harmless = ['https://example.com/api?page=2', 'https://cdn.example.org/a.js', 'https://example.com/admin/menu'];
  const others = ['https://example.com/logout', 'http://192.168.1.1/a.js', 'https://example.com/find?q=*'];
  const releases = new Releases(new URL('https://example.com/'), (url) => url.endsWith('/menu'));
  expect(releases.wanted([...harmless, ...others], [])).toEqual(harmless);

  releases.add(harmless);
  expect(new Releases(new URL('https://example.com/next'), () => false).urls).toEqual(harmless.slice(0, 2));
});

test('an address that differs on each load is worth no further load, but the next of a series is', () => {
  const releases = new Releases(new URL('https://example.net/'), () => false);
  const [ping, list] = ['https://example.net/ping?id=', 'https://example.net/list?page='];
  releases.add([`${ping}a`, `${list}1`]);
  expect(releases.wanted([`${ping}b`, `${list}2`], [`${ping}b`, `${list}1`, `${list}2`])).toEqual([`${list}2`]);
});

test("the popup shows the newer of a tab's check and its site's recent crawl", () => {
  const DAY = 86_400_000;
  const run = (id, fields) => ({
    id,
    kind: 'crawl',
    state: 'done',
    title: 'https://example.com/',
    startedAt: DAY,
    durationMs: 0,
    ...fields,
  });
  const runs = [
    run(5, { title: 'https://example.org/' }),
    run(4, { scheduled: true }),
    run(3, { kind: 'page' }),
    run(2),
    run(1, { state: 'paused' }),
  ];
  const shown = (checkId, now) => runForTab(runs, 'https://www.example.com/a', checkId, now)?.id;
  expect([shown(3, DAY), shown(undefined, DAY), shown(undefined, 2 * DAY)]).toEqual([3, 2, 1]);
  expect(runForTab(runs, '', undefined, DAY)).toBeUndefined();
});

test('the popup lists problems first, a dead page once and each missing section', () => {
  const reasons = {
    '/a': 'timeout',
    '/b#1': 'missing-fragment',
    '/b#2': 'missing-fragment',
    '/c': 'not-found',
    '/c#1': 'not-found',
    '/d': 'reachable',
    '/ignored': 'gone',
  };
  const links = Object.entries(reasons).map(([url, reason], id) => ({ id, url, reason }));
  const findings = findingsOf(new RunView({ links }, new Set(['/ignored'])));
  expect(findings.map(({ link, count }) => `${count} ${link.url}`)).toEqual(['2 /c', '1 /b#1', '1 /b#2', '1 /a']);
});
