import type { Hop } from '../../model/hop';
import { VERDICTS } from '../../model/verdict';
import {
  type Entry,
  type Finding,
  isOpenProblem,
  type LinkOnPage,
  type Origin,
  type Report,
  standingOf,
} from '../model';
import { foldSections, notCovered, outlineOf, type Section } from '../outline';
import { slices } from '../slices';
import type { Words } from '../words';
import { STYLE } from './html-style';
import { escapeMarkup } from './markup';
import { answerOf, isOpenable, originsToList, plain } from './shown';

/** More details than these stay closed, so that a long report can still be taken in. */
const OPEN_AT_MOST = 10;

const text = (value: string): string => escapeMarkup(plain(value));

const address = (url: string, guarded = false): string =>
  !guarded && isOpenable(url) ? `<a href="${text(url)}">${text(url)}</a>` : `<span>${text(url)}</span>`;

const open = (isOpen: boolean): string => (isOpen ? ' open' : '');

function top(report: Report, sections: Section[], words: Words): string {
  const { run } = report;
  const unfinished = words.unfinished(run);
  const gaps = notCovered(report, words).map((gap) => `<li>${gap}`);
  const tiles = sections.map(
    ({ kind, label, count }) => `<a class="tile ${kind}" href="#${kind}"><b>${count.toLocaleString()}</b>${label}</a>`,
  );
  return `<!doctype html>
<html lang="en"><meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<meta name="referrer" content="no-referrer"><meta name="viewport" content="width=device-width">
<title>${text(words.heading(run))}</title>
<style>${STYLE}</style>
<header><p class="dim">Linksweep · ${words.started(run)}</p><h1>${text(words.heading(run))}</h1>
<p>${words.summary(run)}${run.problemsOnly ? ` ${words.t('files_onlyProblemsListed')}` : ''}</p>
${unfinished && `<p class="notice">${unfinished}</p>`}
<div class="tiles">${tiles.join('')}</div>
${gaps.length > 0 ? `<h2 class="minor">${words.t('files_notCovered')}</h2><ul class="gaps">${gaps.join('')}</ul>` : ''}
</header>
<nav><a href="#by-link">${words.t('files_byLink')}</a>${hasPlaces(report) ? `<a href="#by-page">${byPlace(report, words)}</a>` : ''}</nav>
<main>`;
}

const hasPlaces = ({ places }: Report): boolean => places.some(({ url }) => url);

const byPlace = ({ run }: Report, words: Words): string =>
  words.t(run.kind === 'bookmarks' ? 'files_byFolder' : 'files_byPage');

function originItem({ page, text: label, element }: Origin): string {
  const goesWithoutSaying = label && (element === 'a' || element === 'bookmark');
  return `<li>${address(page)} ${label && `<q>${text(label)}</q> `}${goesWithoutSaying ? '' : `<code>&lt;${element}&gt;</code>`}`;
}

function* linkDetails(entry: Entry, isOpen: boolean, words: Words): Iterable<string> {
  const { listed, left } = originsToList(entry);
  const places = listed.length + left;
  const remarks = words.remarks(entry).map((remark) => `<i>${remark}</i>`);
  const status = entry.status > 0 ? entry.status : '–';
  const hopItem = (hop: Hop, index: number): string => {
    const ms = entry.hopMs[index];
    const time = ms === undefined ? '' : ` · ${Math.round(ms)}&nbsp;ms`;
    return `<li>${address(hop.url, entry.guarded)} <small>${text(answerOf(hop))}${time}</small>`;
  };
  yield `<details${open(isOpen)}><summary><b>${status}</b><span>${text(entry.url)}</span>${remarks.join('')}`;
  yield `<small>${places > 0 ? words.count('places', places) : ''}</small></summary><dl>`;
  const chain = entry.chain.map(hopItem).join('') || `<li>${address(entry.url, entry.guarded)}`;
  yield `<dt>${words.label('chain')}<dd><ol>${chain}</ol>`;
  if (entry.replacement) yield `<dt>${words.label('replacement')}<dd>${address(entry.replacement, entry.guarded)}`;
  if (places > 0) {
    yield `<dt>${words.label('foundAt')}<dd><ul>`;
    for (const slice of slices(listed)) yield slice.map(originItem).join('');
    yield `${left > 0 ? `<li><small>${words.count('morePlaces', left)}</small>` : ''}</ul>`;
  }
  yield '</dl></details>\n';
}

async function* groupDetails(
  report: Report,
  findings: Finding[],
  urgent: boolean,
  words: Words,
): AsyncIterable<string> {
  const folds = foldSections(findings);
  const sizes = new Map(folds.map((fold) => [fold[0].id, fold.length]));
  const opens = urgent && folds.length <= OPEN_AT_MOST;
  let folded = 0;
  for await (const entry of report.entries(folds.flat())) {
    const size = sizes.get(entry.id);
    yield* linkDetails(entry, opens && size !== undefined && entry.origins.length <= OPEN_AT_MOST, words);
    folded = size === undefined ? folded - 1 : size - 1;
    if (size === undefined && folded === 0) yield '</details>';
    if (size !== undefined && folded > 0)
      yield `<details class="sections"><summary><small>${words.count('moreSections', folded)}</small></summary>`;
  }
}

async function* byLink(report: Report, sections: Section[], words: Words): AsyncIterable<string> {
  yield `<h2 id="by-link">${words.t('files_byLink')}</h2>`;
  if (sections.length === 0) yield `<p>${words.t('files_nothingToList')}</p>`;
  for (const { kind, label, count, groups } of sections) {
    const urgent = kind === 'broken' || kind === 'suspect';
    yield `<section id="${kind}" class="${kind}"><h3>${label} <small>${count.toLocaleString()}</small></h3>`;
    for (const { label: reason, advice, findings } of groups) {
      yield `<details class="group"${open(urgent)}><summary><strong>${reason}</strong><span>${advice}</span>`;
      yield `<small>${words.count('links', findings.length)}</small></summary>\n`;
      yield* groupDetails(report, findings, urgent, words);
      yield '</details>';
    }
    yield '</section>';
  }
}

function* byPage(report: Report, words: Words): Iterable<string> {
  const rank = ({ finding }: LinkOnPage): number => VERDICTS.indexOf(finding.ignored ? 'skipped' : finding.verdict);
  const row = ({ finding, text: label }: LinkOnPage): string =>
    `<li class="${standingOf(finding)}"><b>${finding.ignored ? words.label('ignored') : words.reason(finding.reason)}</b>` +
    `${address(finding.url, finding.guarded)} ${label && `<q>${text(label)}</q>`}`;
  const pages = report.places
    .map((place, index) => {
      const links = report.linksOn(index);
      return { place, index, size: links.length, problems: links.filter((link) => isOpenProblem(link.finding)).length };
    })
    .filter(({ size }) => size > 0)
    .sort((a, b) => b.problems - a.problems);

  yield `<h2 id="by-page">${byPlace(report, words)}</h2>`;
  if (pages.length === 0) yield `<p>${words.t('files_nothingToList')}</p>`;
  yield '<div class="group">';
  for (const { place, index, size, problems } of pages) {
    const links = report.linksOn(index).sort((a, b) => rank(a) - rank(b) || b.finding.status - a.finding.status);
    const title = place.title && place.title !== place.url ? ` <small>${text(place.title)}</small>` : '';
    yield `<details><summary><span>${text(place.url)}${title}</span>`;
    if (problems > 0) yield `<strong class="broken">${words.count('problems', problems)}</strong>`;
    yield `<small>${words.count('links', size)}</small></summary><ul class="links">`;
    if (isOpenable(place.url)) yield `<li><b>${words.label('page')}</b>${address(place.url)}`;
    for (const slice of slices(links)) yield slice.map(row).join('');
    yield '</ul></details>\n';
  }
  yield '</div>';
}

/** One file without scripts or requests, so that it works as an attachment and as a build artifact. */
export async function* writeHtml(report: Report, words: Words): AsyncIterable<string> {
  const sections = outlineOf(report, words);
  yield top(report, sections, words);
  yield* byLink(report, sections, words);
  if (hasPlaces(report)) yield* byPage(report, words);
  yield '</main></html>\n';
}
