import 'fake-indexeddb/auto';
import { expect, test } from 'vitest';
import { database } from '../../lib/db/database';
import { rowsOf } from '../../lib/db/rows';
import { SITE, simulate } from '../support/simulation';
import { article, links, times } from '../support/web';

test('a long run ends with one state of each link stored, and reads back whole', async () => {
  const sections = times(31_000, (index) => `/slow#s${index}`);
  const world = await simulate({
    [`${SITE}/`]: article(links(...sections)),
    [`${SITE}/slow`]: { ...article('<p id="s7">'), delay: 1000 },
  });
  const run = await world.ended(await world.crawl());
  expect(await rowsOf(database.links, run.id).count()).toBe(1);
  expect(run.links).toHaveLength(31_001);
  expect(run.reasons).toMatchObject({ '/': 'reachable', '/slow#s7': 'reachable', '/slow#s8': 'missing-fragment' });
});
