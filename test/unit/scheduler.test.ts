import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { failed } from '../../lib/check/transport';
import { systemClock } from '../../lib/scan/clock';
import { Load } from '../../lib/scan/load';
import { Pace } from '../../lib/scan/pace';
import { Patience } from '../../lib/scan/patience';
import { Scheduler } from '../../lib/scan/scheduler';

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

const sleep = (ms: number) => new Promise((done) => setTimeout(done, ms));
const schedulerOf = (settings = {}, load = new Load()) =>
  new Scheduler({ concurrency: 200, perHost: null, delay: 0, ...settings }, load, systemClock);

test('two runs start every task once, within the limits that they share', () => {
  const task = fc.record({
    run: fc.nat(1),
    host: fc.constantFrom('a', 'b', 'c'),
    ms: fc.nat(50),
    waitMs: fc.nat(20),
    turn: fc.constantFrom('first', 'normal', 'last'),
  });
  const limit = fc.integer({ min: 1, max: 8 });
  return fc.assert(
    fc.asyncProperty(fc.array(task, { size: 'medium' }), limit, limit, async (tasks, concurrency, perHost) => {
      const load = new Load();
      const runs = [0, 1].map(() => schedulerOf({ concurrency, perHost }, load));
      const open = new Set();
      const starts = [];
      for (const [index, task] of tasks.entries()) {
        const start = () => {
          open.add(task);
          starts.push({ index, all: open.size, onHost: [...open].filter(({ host }) => host === task.host).length });
          return sleep(task.ms).then(() => open.delete(task));
        };
        runs[task.run].add(runs[task.run].lane(task.host, false), start, task.turn, task.waitMs);
      }
      await vi.runAllTimersAsync();
      expect(starts.map(({ index }) => index).sort((a, b) => a - b)).toEqual([...tasks.keys()]);
      expect(starts.filter(({ all, onHost }) => all > concurrency || onHost > perHost)).toEqual([]);
    }),
    { seed: 1, numRuns: 60 },
  );
});

test('the host with the most work starts first, and one that waits holds no slot', async () => {
  const scheduler = schedulerOf({ concurrency: 1 });
  const order = [];
  for (const host of ['small', 'resting', 'resting', 'resting', 'resting', 'large', 'large', 'large'])
    scheduler.add(scheduler.lane(host, false), () => sleep(10).then(() => order.push(host)), 'normal');
  scheduler.lane('resting', false).pace.restUntil(1000);
  await vi.advanceTimersByTimeAsync(999);
  expect(order).toEqual(['large', 'large', 'small', 'large']);
});

test('trouble on many hosts at once lowers the load on the network, and on one host does not', () => {
  const load = new Load();
  for (let n = 0; n < 100; n++) load.take(`host${n}`);
  for (let n = 0; n < 10; n++) load.strained('host0', 0);
  expect(load.capacity).toBe(Number.POSITIVE_INFINITY);
  for (let n = 1; n < 5; n++) load.strained(`host${n}`, 0);
  expect(load.capacity).toBe(50);
});

test.each([
  { ms: 2000, isSite: false, inFlight: 6, wait: 0, refusal: undefined },
  { ms: 30_000, isSite: false, inFlight: 6, wait: undefined, refusal: 'timeout' },
  { ms: 30_000, isSite: false, inFlight: 1, wait: undefined, refusal: undefined },
  { ms: 30_000, isSite: true, inFlight: 6, wait: undefined, refusal: undefined },
])("only a short timeout is retried, and only another's mute host is left for a while: %o", (row) => {
  const { ms, isSite, inFlight } = row;
  const patience = new Patience(new Pace(isSite, null), isSite, 2);
  const setback = { url: '/', trouble: 'timeout', answer: failed('timeout', ms), tries: {}, generation: 0, inFlight };
  expect(patience.suffered(setback, ms)).toBe(row.wait);
  expect([patience.refusal(ms), patience.refusal(ms + 60_000)]).toEqual([row.refusal, undefined]);
});
