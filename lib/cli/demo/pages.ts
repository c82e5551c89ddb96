import { type Verdict, verdictOf } from '../../model/verdict';
import type { Exhibit } from './exhibits';

const HEADINGS: [Verdict, string][] = [
  ['broken', 'Links that are broken'],
  ['suspect', 'Links that only seem to work'],
  ['unknown', 'Links that no checker can judge'],
  ['skipped', 'Links that are better left alone'],
  ['ok', 'Links that work'],
];

const page = (title: string, main: string): string => `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>${title}</title>
<link rel="stylesheet" href="/style.css">
<header>
  <nav><a href="/">Home</a><a href="/species/limpets">Limpets</a><a href="/species/anemones">Anemones</a></nav>
  <h1>${title}</h1>
</header>
<main>${main}</main>
<footer>Linksweep's demo site, served from your own machine. Even its <a href="/colophon">colophon</a> is missing.</footer>`;

const card = ({ reason, href, text, story }: Exhibit): string =>
  `<li><a href="${href.replaceAll('&', '&amp;')}"${reason === 'missing-page' ? ' class="new"' : ''}>${text}</a><p>${story}</p>`;

export function homePage(exhibits: Exhibit[]): string {
  const sections = HEADINGS.map(([verdict, heading]) => {
    const cards = exhibits.filter(({ reason }) => verdictOf(reason) === verdict).map(card);
    return `<h2>${heading}</h2><ul>${cards.join('\n')}</ul>`;
  });
  return page(
    'The Tide Pool Guide',
    `<p>Nobody has looked after this little site for years, and it shows. Press the <strong>Linksweep</strong> button
    in the toolbar to check this page or crawl the whole site. Some of these links are in this browser's bookmarks too.</p>
    ${sections.join('\n')}`,
  );
}

export const limpetsPage = page(
  'Limpets',
  `<p>A limpet is a snail with a shell like a small tent. It grazes on algae while the tide is in, and returns to
  the same spot before the water leaves.</p>
  <h2 id="habitat">Where they live</h2>
  <p>On bare rock between the tide lines, where each wears a hollow that fits its shell. They share their pools with
  <a href="/species/hermit-crabs">hermit crabs</a>.</p>
  <img src="/pictures/limpet.jpg" alt="A picture of a limpet, which was never uploaded">`,
);

export const anemonesPage = page(
  'Anemones',
  `<p>Out of the water a beadlet anemone looks like a blob of red jelly. Once the sea covers it again it opens up to
  two hundred stinging tentacles, and waits for shrimps and small fish to brush against them.</p>
  <p>Look for them under ledges, a little lower on the shore than the <a href="/species/limpets">limpets</a>.</p>`,
);

/** A page of one of the other sites. */
export const plainPage = (title: string, text: string): string =>
  `<!doctype html><html lang="en"><meta charset="utf-8"><title>${title}</title><h1>${title}</h1><p>${text}</p>`;
