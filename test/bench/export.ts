// Times every export, and loading, in the real browser: `npx vite-node test/bench/export.ts [large] [FORMAT...]`.
import { build } from 'vite';
import { FORMAT_NAMES } from '../../lib/report/formats';
import { launch } from '../support/extension';

const words = process.argv.slice(2);
const [pages, linksAPage, occurrencesAPage] = words.includes('large') ? [100_000, 1, 50] : [530, 47, 332];
const named = FORMAT_NAMES.filter((format) => words.includes(format));

const lib = { entry: 'test/bench/export-page.ts', name: 'bench', formats: ['iife'] };
const [{ output }] = await build({ configFile: false, logLevel: 'error', build: { write: false, lib } });
const extension = await launch({ args: ['--enable-precise-memory-info'] });
try {
  const inFreshPage = async (call: string) => {
    const page = await extension.open('manifest.json');
    const result = await page.evaluate(`${output[0].code}; bench.${call}`);
    await page.close();
    return result;
  };
  const runId = await inFreshPage(`store(${pages}, ${linksAPage}, ${occurrencesAPage})`);
  console.log(`${pages} pages, ${pages * linksAPage} links, ${pages * occurrencesAPage} occurrences`);
  for (const format of named.length > 0 ? named : FORMAT_NAMES)
    console.log(format, await inFreshPage(`measure(${runId}, '${format}', ${format === 'json' || format === 'xml'})`));
} finally {
  await extension.close();
}
