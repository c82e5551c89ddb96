import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { seenOf } from '../../lib/bookmarks/scan';
import { play, stories, type World } from '../support/bookmark-stories';
import { type Extension, launch } from '../support/extension';
import { realBookmarks, type Sapling } from '../support/real-bookmarks';
import { times } from '../support/web';

const profile = mkdtempSync(join(tmpdir(), 'linksweep-'));
let extension: Extension;
let bookmarks: ReturnType<typeof realBookmarks>;

async function start() {
  extension = await launch({ profile });
  bookmarks = realBookmarks(extension);
  await extension.send('finishCleanups');
}
beforeAll(start);
afterAll(async () => {
  await extension.close();
  rmSync(profile, { recursive: true });
});

const FOLDERS = times(4, (f): Sapling => [`f${f}`, times(45, (b) => [`b${b}`, `http://site.example.com/${f}/${b}`])]);

/** Removes half of the bookmarks and repairs a sixth. */
async function mixedRequest() {
  const nodes = (await bookmarks.places()).map(({ node }) => node).filter(({ url }) => url);
  const changes = nodes.flatMap((node, index) => {
    const [target, to] = [seenOf(node), { title: node.title, url: `${node.url}/new` }];
    return index % 2 === 0 ? { action: 'remove', target } : index % 3 === 0 ? { action: 'rewrite', target, to } : [];
  });
  return { kind: 'remove', changes, confirmed: true };
}

/** Kills the worker once a command has made so many changes. Resolves to whether that cut the command short. */
async function killDuring(changes: number, command: string, ...args: unknown[]) {
  await extension.inside.evaluate((count) => {
    globalThis.reached = new Promise((done) => {
      let left = count;
      for (const event of [chrome.bookmarks.onMoved, chrome.bookmarks.onChanged]) {
        event.addListener(() => --left === 0 && done());
      }
    });
  }, changes);
  const cutShort = extension.send(command, ...args).then(
    () => false,
    () => true,
  );
  await extension.inside.evaluate(() => globalThis.reached);
  await extension.killWorker();
  return cutShort;
}

test('random clean-ups, outside edits and undo lose and misplace nothing on the real tree', async () => {
  const world: World = {
    ...bookmarks,
    cleanUp: (request) => extension.send('cleanUpBookmarks', request),
    undo: (id, targetIds) => extension.send('undoCleanup', id, ...(targetIds ? [targetIds] : [])),
  };
  for (const story of [false, true].flatMap((edits) => fc.sample(stories(edits), { seed: 4, numRuns: 4 }))) {
    await bookmarks.plant([]);
    await play(world, story);
  }
});

test('a worker killed at 20 seeded moments of a clean-up finishes it, and undoes it', async () => {
  await bookmarks.plant(FOLDERS);
  const [before, request] = [await bookmarks.outline(), await mixedRequest()];
  const state = async () => [await bookmarks.paths(), (await bookmarks.places()).map(({ node }) => node.url)];
  const undisturbed = await extension.send('cleanUpBookmarks', request);
  const after = await state();
  await extension.send('undoCleanup', undisturbed);

  const cuts: boolean[] = [];
  for (const [round, moment] of fc
    .sample(fc.noBias(fc.integer({ min: 1, max: 70 })), { seed: 8, numRuns: 20 })
    .entries()) {
    cuts.push(await killDuring(moment, 'cleanUpBookmarks', request));
    const { id } = (await bookmarks.journal()).at(-1);
    if (round % 3 > 0) {
      await extension.send('finishCleanups');
      expect(await state()).toEqual(after);
    }
    if (round % 3 === 2) cuts.push(await killDuring(moment, 'undoCleanup', id));
    await extension.send('undoCleanup', id);
    expect(await bookmarks.outline()).toEqual(before);
    expect(new Set((await bookmarks.journal()).at(-1).steps.map(({ status }) => status))).toEqual(new Set(['undone']));
  }
  expect(cuts).toContain(true);
});

test('a clean-up is undone after a restart of the browser', async () => {
  await bookmarks.plant(FOLDERS);
  const before = await bookmarks.outline();
  const id = await extension.send('cleanUpBookmarks', await mixedRequest());
  await extension.close();
  await start();
  expect(await bookmarks.outline()).not.toEqual(before);
  expect(await extension.send('undoCleanup', id)).toEqual({ undone: 120, skipped: 0 });
  expect(await bookmarks.outline()).toEqual(before);
});
