import '../support/fake-browser';
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { runStore } from '../../lib/db/run-store';
import { allRuns } from '../../lib/db/runs';
import { ELEMENTS } from '../../lib/model/element';
import { Mark } from '../../lib/model/link';
import { REASONS } from '../../lib/model/verdict';
import { FORMAT_NAMES } from '../../lib/report/formats';
import { loadRun } from '../../lib/report/load';
import { Draft } from '../../lib/report/load/draft';
import { JsonReader } from '../../lib/report/load/json';
import { exported, loaded, SAMPLE, SITE, storeRun } from '../support/stored-runs';

const SAVED = ['json', 'xml'] as const;
const text = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: fc.constantFrom(...'"\\<>&{}[] \t\r\n;#1') }));
const url = fc.oneof(fc.webUrl({ withFragments: true, withQueryParameters: true }), text);
const maybe = (arbitrary) => fc.option(arbitrary, { nil: undefined });
const hop = fc.record({
  status: fc.constantFrom(-1, 200, 301, 404),
  statusText: text,
  next: maybe(url),
  headers: fc.dictionary(fc.constantFrom('server', 'location', 'x-a'), text),
});
const link = fc.record({
  url,
  reason: fc.constantFrom(...REASONS),
  hops: fc.array(hop, { maxLength: 3 }),
  stop: maybe(fc.constantFrom('Invalid URL', 'Too many redirects')),
  replacement: maybe(fc.webUrl()),
  finalUrl: maybe(fc.webUrl()),
  action: maybe(fc.constant('token')),
  notes: fc.nat(63),
  marks: fc.constantFrom(0, Mark.page),
  ms: fc.nat(),
  on: fc.array(fc.tuple(fc.constantFrom('', `${SITE}/`, 'Bar / "A"'), text, fc.constantFrom(...ELEMENTS))),
});
const run = fc.record({ kind: fc.constantFrom('crawl', 'page', 'check', 'bookmarks'), title: text });

describe.each(SAVED)('%s', (format) => {
  const sample = async () => exported(await storeRun(SAMPLE), format);

  test('export, load and export again give the same report', async () => {
    const property = fc.asyncProperty(fc.array(link, { maxLength: 6 }), run, async (links, fields) => {
      const first = await exported(await storeRun(links, fields), format);
      expect(await exported(await loaded(first), format)).toBe(first);
    });
    await fc.assert(property, { seed: 5, numRuns: 120 });
  });

  test('a report saved by version 0.1 gives the same report in every format', async () => {
    const copy = await loaded(readFileSync(`test/fixtures/saved-run-1.${format}`));
    const original = await storeRun(SAMPLE);
    for (const each of FORMAT_NAMES) expect(await exported(copy, each)).toBe(await exported(original, each));
  });

  test('UTF-16 and CRLF make no difference', async () => {
    const saved = await sample();
    const id = await loaded(Buffer.from(`\ufeff${saved.replaceAll('\n', '\r\n')}`, 'utf16le'));
    expect(await exported(id, format)).toBe(saved);
  });

  test('a bad value is refused with its field named, and leaves nothing', async () => {
    const saved = await sample();
    const before = (await allRuns()).length;
    const refused = (from, to) => expect(loaded(saved.replace(from, to))).rejects;
    await refused('missing-fragment', 'sulking').toThrow('links.3.reason');
    await refused('"not-found"', '"moved"').toThrow('links.2.verdict');
    await refused(/(element(?:":|=))"img"/, '$1"blink"').toThrow('links.2.origins.1.element');
    await refused('"crawl"', '"walk"').toThrow('run.kind');
    await refused(/(formatVersion\D+)1/, '$12').toThrow('Update Linksweep');
    expect(await allRuns()).toHaveLength(before);
  });

  test('a file that was cut short is refused', async () => {
    const saved = (await sample()).trimEnd();
    const property = fc.asyncProperty(fc.integer({ min: 1, max: saved.length - 2 }), async (length) => {
      await expect(loaded(saved.slice(0, length))).rejects.toThrow('cut short');
    });
    await fc.assert(property, { seed: 5 });
  });

  test('a damaged file is refused in plain words or loads and exports', async () => {
    const saved = await sample();
    const property = fc.asyncProperty(fc.nat(saved.length), fc.nat(20), text, async (at, removed, added) => {
      const result = await loaded(saved.slice(0, at) + added + saved.slice(at + removed)).catch((error) => error);
      if (result instanceof Error) expect(result.name).toBe('Error');
      else expect(await exported(result, 'html')).toContain('</html>');
    });
    await fc.assert(property, { seed: 5, numRuns: 300 });
  });
});

test('JSON loads with its keys sorted and indented, in chunks of any size', async () => {
  const saved = await exported(await storeRun(SAMPLE), 'json');
  const { formatVersion, links, pages, run } = JSON.parse(saved);
  const sorted = JSON.stringify({ formatVersion, links, pages, run }, null, 2);
  expect(await exported(await loaded(sorted), 'json')).toBe(saved);
  const draft = new Draft();
  const reader = new JsonReader(draft);
  for (const character of sorted) reader.write(character);
  reader.end();
  expect(draft.links.map(({ url }) => url)).toEqual(SAMPLE.map(({ url }) => url));
});

test('a file starts no requests, and grants no cookies and no way past the guard', async () => {
  const report = JSON.parse(await exported(await storeRun(SAMPLE, { state: 'running' }), 'json'));
  Object.assign(report.run.settings, { allow: ['*'], loginSites: ['https://bank.example'] });
  report.links[1].marks = Mark.allowed | Mark.trusted;
  const id = await loaded(JSON.stringify(report));
  expect(await runStore.get(id)).toMatchObject({
    ...{ imported: true, state: 'stopped', counts: { broken: 1, ok: 2 } },
    settings: { allow: [], loginSites: [] },
  });
  expect((await runStore.contents(id)).links[1].marks).toBe(Mark.page);
});

test.each([
  ['', 'not a report'],
  ['Type,Source', 'not a report'],
  ['{"name":"x"}', 'not a report'],
  ['<testsuites/>', 'not a report'],
  ['{"formatVersion":1,"links":[]}', 'run: It is missing'],
  [`{"a":${'['.repeat(100_000)}`, 'nested'],
  [`<linksweep formatVersion="1">${'<a>'.repeat(100_000)}`, 'nested'],
])('other file %# is refused', async (content, message) => {
  await expect(loaded(content)).rejects.toThrow(message);
});

test('a write that fails leaves nothing', async () => {
  const file = new File([await exported(await storeRun(SAMPLE), 'json')], 'saved');
  const before = (await allRuns()).length;
  const commit = (row, batch) => (row.batches > 1 ? Promise.reject(new Error('full')) : runStore.commit(row, batch));
  await expect(loadRun(file, { ...runStore, commit })).rejects.toThrow('full');
  expect(await allRuns()).toHaveLength(before);
});
