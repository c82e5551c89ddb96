// The engine on an in-memory database, with a made-up web and a clock that never waits.
import 'fake-indexeddb/auto';
import { setImmediate as turn } from 'node:timers/promises';
import { failed } from '../../lib/check/transport';
import { database } from '../../lib/db/database';
import { runStore } from '../../lib/db/run-store';
import type { Failure } from '../../lib/model/observation';
import { createRuns } from '../../lib/scan/runs';
import { type Reply, status } from './web';

// Browsers have these, and Node 20 does not.
Promise.withResolvers ??= () => {
  const resolvers = {};
  return Object.assign(resolvers, { promise: new Promise((resolve) => Object.assign(resolvers, { resolve })) });
};
Set.prototype.difference ??= function (other) {
  return new Set([...this].filter((value) => !other.has(value)));
};

export const SITE = 'http://site.example.com';
export const DAY = 24 * 60 * 60 * 1000;

export type Outcome = Reply | Failure;
export interface Visit {
  url: string;
  host: string;
  path: string;
  cookies: boolean;
  headers: Record<string, string>;
}

function memory() {
  const values = new Map();
  return (key: number) => ({
    get: async () => structuredClone(values.get(key)),
    set: async (value) => void values.set(key, structuredClone(value)),
    remove: async () => void values.delete(key),
  });
}

/** `pages` are by address. Names that start with `gone` do not resolve, and all else is 404. */
export async function simulate(pages: Record<string, Outcome | ((visit: Visit) => Outcome)>) {
  await database.hosts.clear();
  const [secrets, passwords] = [memory(), memory()];
  const timers = new Set<{ at: number; action(): void }>();
  let life = { isOver: false };

  const after = (ms: number, action: () => void) => {
    const timer = { at: world.now + ms, action };
    timers.add(timer);
    return () => void timers.delete(timer);
  };

  function transport({ url, cookies, headers, method, bodyLimit }) {
    const { hostname: host, pathname: path } = new URL(url);
    const visit = { url, host, path, cookies, headers };
    world.log.push(visit);
    const page = world.intercept(visit) ?? pages[url] ?? (host.startsWith('gone') ? 'dns' : status(404));
    const reply = typeof page === 'function' ? page(visit) : page;
    if (typeof reply === 'string') return new Promise((done) => after(1, () => done(failed(reply, 1))));
    const { status: code = 200, delay: ms = 20 } = reply;
    const head = { status: code, statusText: '', ms, headers: { 'content-type': 'text/html', ...reply.headers } };
    const isRead = method === 'GET' && bodyLimit(code, head.headers);
    const body = isRead ? { bytes: new TextEncoder().encode(reply.body) } : undefined;
    return new Promise((done) => after(ms, () => done({ ...head, body })));
  }

  function boot() {
    const own = life;
    const commit = (run, batch) => {
      if (own.isOver) return new Promise(() => undefined);
      return world.failsToWrite(run) ? Promise.reject(new Error('Disk full')) : runStore.commit(run, batch);
    };
    const environment = {
      store: { ...runStore, commit },
      clock: { now: () => world.now, after: (ms, action) => after(ms, () => own.isOver || action()) },
      connect: async () => (request) => (own.isOver ? new Promise(() => undefined) : transport(request)),
      render: async () => undefined,
      hasCookies: async () => world.hasCookies,
      hasHostAccess: async () => true,
      userSettings: async () => undefined,
      secrets,
    };
    return createRuns(environment, passwords);
  }

  /** Lets time pass until the condition holds. */
  async function until(holds: () => unknown) {
    for (let idle = 0; !(await holds()); ) {
      await turn();
      const next = [...timers].reduce((a, b) => (a.at <= b.at ? a : b), { at: Number.POSITIVE_INFINITY });
      idle = timers.size > 0 ? 0 : idle + 1;
      if (idle > 2000) throw new Error('Nothing is going to happen any more.');
      for (const timer of [...timers].filter(({ at }) => at <= next.at)) {
        world.now = Math.max(world.now, timer.at);
        if (timers.delete(timer)) timer.action();
      }
    }
  }

  /** Lets time pass until a command has been carried out. */
  async function during<T>(command: Promise<T>) {
    let isSettled = false;
    const settled = command.finally(() => {
      isSettled = true;
    });
    return (await Promise.all([settled, until(() => isSettled)]))[0];
  }

  const linksOf = async (id: number) => (await runStore.contents(id)).links;

  /** Waits until a run is done, paused or stopped. Addresses on the site are given by their path. */
  async function ended(id: number) {
    await until(async () => (await runStore.get(id)).state !== 'running');
    const [run, links] = [await runStore.get(id), await linksOf(id)];
    const reasons = Object.fromEntries(links.map(({ url, reason }) => [url.replace(SITE, ''), reason]));
    return { ...run, links, reasons };
  }

  const world = {
    now: 1_700_000_000_000,
    hasCookies: false,
    log: [] as Visit[],
    /** Answers instead of the pages. */
    intercept: (_: Visit): Outcome | undefined => undefined,
    failsToWrite: (_run): boolean => false,
    runs: boot(),
    until,
    during,
    ended,
    crawl: (settings = {}, start = `${SITE}/`) => world.runs.startRun({ kind: 'crawl', title: start, start, settings }),
    check: (urls: string[], kind = 'check', settings = {}) => {
      const links = urls.map((url) => ({ url, element: 'list', use: 'page', text: '' }));
      return world.runs.startRun({ kind, title: 'List', seeds: [{ url: '', title: '', links }], settings });
    },
    async resume(id: number) {
      await during(world.runs.resumeRun(id));
      return ended(id);
    },
    async retry(id: number) {
      await during(world.runs.retry(id));
      return ended(id);
    },
    async recheck(id: number, how: string, ...addresses: string[]) {
      const named = (await linksOf(id)).filter(({ url }) => addresses.includes(url.replace(SITE, '')));
      await during(world.runs.recheck({ runId: id, how, linkIds: named.map((link) => link.id) }));
      return ended(id);
    },
    /** All that was in memory is lost. */
    async killWorker(id: number) {
      life.isOver = true;
      life = { isOver: false };
      timers.clear();
      world.runs = boot();
      await world.runs.revive(id);
    },
  };
  return world;
}
