import fc from 'fast-check';
import { test } from 'vitest';
import { Cleaner } from '../../lib/bookmarks/cleaner';
import { play, stories, type World } from '../support/bookmark-stories';
import { fakeJournal, fakeTree, mortal } from '../support/fake-bookmarks';

function fakeWorld(hidesTags: boolean): World {
  const [tree, journal] = [fakeTree(hidesTags), fakeJournal()];
  const worker = (dieAfter = Number.POSITIVE_INFINITY) => new Cleaner(...mortal(tree, journal, dieAfter));
  return {
    tree,
    journal: journal.all,
    cleanUp: (request, dieAfter) => worker(dieAfter).cleanUp(request),
    undo: (id, targetIds, dieAfter) => worker(dieAfter).undo(id, targetIds),
  };
}

test.each([
  ['Chromium', false, 'without', false],
  ['Chromium', false, 'with', true],
  ['Firefox', true, 'without', false],
  ['Firefox', true, 'with', true],
])('%s (hides tags: %s): interrupted clean-ups %s outside edits lose and misplace nothing', (_, tags, __, edits) =>
  fc.assert(
    fc.asyncProperty(stories(edits), (story) => play(fakeWorld(tags), story)),
    { seed: Number(process.env.SEED ?? 4), numRuns: Number(process.env.RUNS ?? 80), endOnFailure: true },
  ),
);
