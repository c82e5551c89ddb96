// Times the parser and the guard on a folder of HTML: npm run measure test/bench/parse.ts [FOLDER]
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readDocument } from '../../lib/extract/document';
import { withoutFragment } from '../../lib/links/address';
import { actionInAddress } from '../../lib/links/guard';
import { median } from './medians';

const ROUNDS = 5;
const folder = process.argv[2] ?? '/usr/share/doc/python3.11/html';
const pages = readdirSync(folder, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.html'))
  .map((path) => ({ url: `http://docs.example.org/${path}`, bytes: readFileSync(join(folder, path)) }));

function medianMs(work: () => void): number {
  const times = Array.from({ length: ROUNDS }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return Math.round(median(times));
}

const read = ({ bytes, url }: (typeof pages)[number]) => readDocument(bytes, url, 'text/html', { links: true });
const parsing = medianMs(() => pages.forEach(read));
const links = pages.flatMap((page) => read(page).links);
const addresses = [...new Set(links.map(({ url }) => withoutFragment(url)))].flatMap((url) => URL.parse(url) ?? []);
const guarding = medianMs(() => addresses.forEach(actionInAddress));
const megabytes = pages.reduce((sum, { bytes }) => sum + bytes.length, 0) / 1e6;

console.log(`${pages.length} pages, ${megabytes.toFixed(1)} MB, ${links.length} links: parsed in ${parsing} ms`);
console.log(`${addresses.length} addresses: guarded in ${guarding} ms`);
