import fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { REASONS, verdictOf } from '../../lib/model/verdict';
import { compareRuns } from '../../lib/watch/compare';
import { DAY, HOUR, MINUTE, parseDuration } from '../../lib/watch/duration';
import { cleaned, isChecked, isOverdue, withCheck } from '../../lib/watch/history';
import { runsToPrune } from '../../lib/watch/prune';
import { keepSchedules } from '../../lib/watch/schedule';
import { secretHeaders } from '../../lib/watch/secret-headers';
import { siteSchema } from '../../lib/watch/site';
import { readSitesFile, writeSitesFile } from '../../lib/watch/sites-file';
import { times } from '../support/web';

test('durations', () => {
  const texts = ['1w2d12h', '21h', ' 1H 30m ', '1.5d', '0s'];
  expect(texts.map(parseDuration)).toEqual([9.5 * DAY, 21 * HOUR, 90 * MINUTE, 36 * HOUR, 0]);
  for (const text of ['', '3', 'd', '1d1w', '-1d', '3 months', '1h1h']) expect(parseDuration(text)).toBeUndefined();
});

describe('history', () => {
  const check = (day, reason) => ({ at: day * DAY, reason, status: 0, ms: 0 });
  const daily = (reasons, keep = null) =>
    reasons.reduce((history, reason, day) => withCheck(history, check(day, reason), keep), undefined);
  const days = (history) => history.checks.map(({ at }) => at / DAY);

  test('goes back to the last success', () => {
    const history = daily(['gone', 'reachable', 'reachable', 'gone', 'timeout', 'soft-404']);
    expect(days(history)).toEqual([2, 3, 4, 5]);
    expect(history.failingSince).toBe(3 * DAY);
    expect(days(cleaned(history))).toEqual([2, 5]);
    expect(days(cleaned(daily(['gone'])))).toEqual([0]);
  });

  test('knows since when a link fails, however few checks it keeps', () => {
    expect(daily(['reachable', 'gone', 'gone', 'gone', 'gone'], 2)).toMatchObject({
      checks: [check(3, 'gone'), check(4, 'gone')],
      failingSince: DAY,
    });
    expect(days(daily(times(300, () => 'gone')))).toEqual([0, ...times(99, (index) => 201 + index)]);
  });

  test.each([
    [['gone', 'gone', 'gone'], false],
    [['gone', 'gone', 'gone', 'gone'], true],
    [['gone', 'timeout', 'timeout', 'parked'], true],
    [['gone', 'gone', 'gone', 'timeout'], false],
    [['gone', 'gone', 'reachable', 'gone'], false],
    [['timeout', 'timeout', 'timeout', 'gone'], false],
  ])('%j is overdue after three days: %s', (reasons, overdue) => {
    expect(isOverdue(daily(reasons), 3 * DAY)).toBe(overdue);
  });

  test('a verdict that is withdrawn takes its failure with it', () => {
    expect(withCheck(daily(['dns']), check(0, 'network-error'), null).failingSince).toBeUndefined();
  });

  test('recording any check again changes nothing', () => {
    const reason = fc.constantFrom(...REASONS.filter((each) => isChecked(verdictOf(each))));
    const property = fc.property(fc.array(reason), fc.option(fc.integer({ min: 1, max: 5 })), (all, keep) => {
      const history = daily(all, keep);
      for (const [day, each] of all.entries()) expect(withCheck(history, check(day, each), keep)).toEqual(history);
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('schedules', () => {
  function world(everyHours, session = { startedAt: 0 }) {
    const watched = { watch: { everyHours }, progress: { countsFrom: 0 } };
    const state = { now: 0, alarm: undefined, starts: [], running: 0 };
    const wake = (now) => {
      state.now = now;
      return keepSchedules({
        now: () => state.now,
        session: async () => session,
        watched: async () => [watched],
        running: async () => state.running,
        start: async () => {
          watched.progress.countsFrom = state.now;
          state.starts.push(state.now);
        },
        setAlarm: async (when) => {
          state.alarm = when;
        },
      });
    };
    return { state, wake };
  }

  test.each([24, 168])('the time of day drifts when the period is %i hours', async (hours) => {
    const { state, wake } = world(hours);
    await wake(0);
    for (let turn = 0; turn < 3; turn++) await wake(state.alarm);
    expect(state.starts.map((at) => (at % DAY) / HOUR)).toEqual([1.5, 3, 4.5]);
  });

  test('missed runs are caught up once, a minute after the browser starts', async () => {
    const { state, wake } = world(24, { startedAt: 10 * DAY });
    await wake(10 * DAY);
    expect(state).toMatchObject({ starts: [], alarm: 10 * DAY + MINUTE });
    await wake(state.alarm);
    await wake(state.now + 1);
    expect(state.starts).toHaveLength(1);
    expect(state.alarm).toBeGreaterThan(11 * DAY);
  });

  test('what is due waits while three scheduled runs are going', async () => {
    const { state, wake } = world(1);
    state.running = 3;
    await wake(DAY);
    state.running = 2;
    await wake(state.alarm);
    expect(state.starts).toEqual([DAY + MINUTE]);
  });

  test('nothing wakes the worker without a schedule, or in a browser that is held', async () => {
    for (const { state, wake } of [world(null), world(1, { startedAt: 0, held: true })]) {
      await wake(DAY);
      expect(state).toMatchObject({ starts: [], alarm: undefined });
    }
  });
});

test('pruning keeps the latest of each site and kind, what may go on, and the last complete run', () => {
  const runs = (count, subject, kind, state) => times(count, () => ({ subject, run: { kind, state } }));
  const owned = [
    ...runs(22, undefined, 'bookmarks', 'done'),
    ...runs(1, 'bookmarks', 'bookmarks', 'done'),
    ...runs(1, undefined, 'crawl', 'done'),
    ...runs(11, 1, 'crawl', 'stopped'),
    ...['running', 'paused', 'done', 'done'].flatMap((state) => runs(1, 1, 'crawl', state)),
  ];
  expect(runsToPrune(owned).map((run) => owned.findIndex((each) => each.run === run))).toEqual([20, 21, 34, 38]);
});

test('a comparison calls fixed only what was seen to work', () => {
  const links = (reasons) => Object.entries(reasons).map(([url, reason]) => ({ url, reason }));
  const earlier = links({ a: 'gone', b: 'gone', c: 'parked', d: 'dns', e: 'reachable', f: 'reachable' });
  const later = links({ a: 'soft-404', b: 'moved', c: 'timeout', e: 'gone', f: 'timeout', g: 'gone' });
  const urls = (complete) =>
    Object.entries(compareRuns(earlier, later, complete)).map(([name, all]) => `${name}:${all.map(({ url }) => url)}`);
  expect(urls(true)).toEqual(['new:e,g', 'still:a', 'fixed:b', 'absent:d', 'unsure:c']);
  expect(urls(false).slice(3)).toEqual(['absent:', 'unsure:c,d']);
});

describe('a file of saved sites', () => {
  const docs = { name: 'Café', start: 'https://example.com/', settings: { depth: 2 } };
  const file = (...sites) => JSON.stringify({ format: 'linksweep-sites', formatVersion: 1, sites });

  test('holds only overrides, and reads back as editors save it', () => {
    const sites = [v.parse(siteSchema, docs)];
    expect(sites[0].settings).toEqual({ depth: 2 });
    expect(readSitesFile(`\ufeff${writeSitesFile(sites).replaceAll('\n', '\r\n')}`)).toEqual(sites);
  });

  test.each([
    ['<html>', /not JSON/],
    ['{"formatVersion":1,"links":[]}', /not a file of saved sites/],
    [file().replace(':1', ':2'), /^formatVersion: /],
    [file(docs, { ...docs, name: 'CAFÉ' }), /^sites.1.name: /],
    [file({ ...docs, name: 'Bookmarks' }), /^sites.0.name: /],
    [file({ ...docs, start: 'javascript:1' }), /^sites.0.start: /],
    [file({ ...docs, start: 'https://me:secret@example.com/' }), /^sites.0.start: .* without a password$/],
    [file({ ...docs, settings: { depht: 1 } }), /^sites.0.settings.depht: Unknown field/],
    [file({ ...docs, settings: { skip: [{ match: 'regex', pattern: '(' }] } }), /^sites.0.settings.skip.0.pattern: /],
    [file({ ...docs, watch: { warnAfter: '3' } }), /^sites.0.watch.warnAfter: /],
    [file(...times(1001, () => docs)), /^sites: /],
  ])('is refused with the field named: %#', (text, message) => {
    expect(() => readSitesFile(text)).toThrow(message);
  });
});

test('secret headers', () => {
  expect(secretHeaders({ basicAuth: 'zoë:a:b', headers: [' X-Token:  a b '] })).toEqual({
    authorization: `Basic ${Buffer.from('zoë:a:b').toString('base64')}`,
    'x-token': 'a b',
  });
  for (const header of ['hush', 'A: hush\r\nB: c', 'Cookie: hush'])
    expect(() => secretHeaders({ headers: [header] })).toThrow(/^(?!.*hush)/s);
  expect(() => secretHeaders({ basicAuth: 'hush' })).toThrow('USER:PASSWORD');
});
