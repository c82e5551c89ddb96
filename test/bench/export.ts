// Times every export, and loading, in the real browser: `npm run measure test/bench/export.ts [large] [FORMAT...]`.
import { rmSync, statSync } from 'node:fs';
import type { Page } from 'playwright-core';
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
  const call = (page: Page, text: string) => page.evaluate(`${output[0].code}; bench.${text}`);
  const runId = await call(extension.inside, `store(${pages}, ${linksAPage}, ${occurrencesAPage})`);
  console.log(`${pages} pages, ${pages * linksAPage} links, ${pages * occurrencesAPage} occurrences`);
  await extension.inside.close();
  for (const format of named.length > 0 ? named : FORMAT_NAMES) {
    const page = await extension.open('manifest.json');
    const saved = page.waitForEvent('download', { timeout: 0 });
    const figures = await call(page, `save(${runId}, '${format}')`);
    const path = await (await saved).path();
    figures.MB = +(statSync(path).size / 1e6).toFixed(1);
    if (format === 'json' || format === 'xml') {
      await page.evaluate(() => document.body.insertAdjacentHTML('beforeend', '<input type="file">'));
      await page.setInputFiles('input[type=file]', path);
      Object.assign(figures, await call(page, 'load()'));
    }
    console.log(format, JSON.stringify(figures));
    rmSync(path);
    await page.close();
  }
} finally {
  await extension.close();
}
