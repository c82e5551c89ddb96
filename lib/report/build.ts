import { maskPassword } from '../links/address';
import { elementName, elementsIn } from '../model/element';
import { type Hop, hopsOf } from '../model/hop';
import { type Link, Note, type Page } from '../model/link';
import type { Observation } from '../model/observation';
import type { Run } from '../model/run';
import { noCounts, verdictOf } from '../model/verdict';
import { webPages } from '../views/web-pages';
import { type Display, displayOf, type Show } from './display';
import type { ExportOptions } from './formats';
import { type Entry, type Finding, isOpenProblem, type Report, type RunSummary, standingOf } from './model';
import { notesOf } from './notes';
import { Occurrences, type TextReader } from './occurrences';
import { slices } from './slices';

/** A run at one moment. Texts and observations never change, so they may be read later. */
export interface Snapshot {
  run: Run;
  /** By id. */
  links: Link[];
  pages: Page[];
  ignored: Set<string>;
  readTexts: TextReader;
  readObservations(ids: number[]): Promise<Map<number, Observation>>;
}

const LINKS_AT_ONCE = 25_000;

function findingOf(link: Link, { run, ignored }: Snapshot, display: Display): Finding {
  const verdict = verdictOf(link.reason);
  return {
    id: link.id,
    url: display.address(link)(link.url),
    verdict,
    reason: link.reason,
    status: link.status,
    ignored: verdict !== 'ok' && verdict !== 'pending' && ignored.has(link.url),
    guarded: display.isGuarded(link),
    removable: (link.notes & Note.removable) !== 0,
    notes: notesOf(link, run.kind),
  };
}

function summaryOf(
  { run, links, pages }: Snapshot,
  findings: Finding[],
  show: Show,
  problemsOnly: boolean,
): RunSummary {
  const counts = { ...noCounts(), ignored: 0 };
  for (const finding of findings) counts[standingOf(finding)]++;
  // These two may hold tokens, and tell where the user has an account.
  const { allow: _allow, loginSites: _loginSites, ...settings } = run.settings;
  return {
    kind: run.kind,
    state: run.state,
    reason: run.reason,
    durationMs: run.durationMs,
    title: maskPassword(run.title).replace(/\S+/g, show),
    origin: run.origin && (URL.parse(show(run.origin))?.origin ?? run.origin),
    startedAt: new Date(run.startedAt).toISOString(),
    depth: run.depth,
    pages: webPages(links, pages).length,
    counts,
    problemsOnly,
    settings: {
      ...settings,
      prefix: settings.prefix && show(maskPassword(settings.prefix)),
      skip: settings.skip.map((rule) => ({ ...rule, pattern: maskPassword(rule.pattern) })),
    },
  };
}

function shownHop(hop: Hop, show: Show): Hop {
  const { location } = hop.headers;
  return { ...hop, url: show(hop.url), headers: location ? { ...hop.headers, location: show(location) } : hop.headers };
}

export async function buildReport(snapshot: Snapshot, options: ExportOptions): Promise<Report> {
  const { links, pages } = snapshot;
  const display = displayOf(links, options);
  const everything = links.map((link) => findingOf(link, snapshot, display));
  const findings = options.problemsOnly ? everything.filter(isOpenProblem) : everything;
  const places = pages.map(({ url, title }) => ({ url: display.place(url), title: display.place(title) }));
  const wanted = findings.map(({ id }) => id);
  const occurrences = await Occurrences.read(links, pages, wanted, snapshot.readTexts);

  function entryOf(finding: Finding, link: Link, observed: Map<number, Observation>): Entry {
    const observations = link.chain.flatMap((id) => observed.get(id) ?? []);
    const last = observations.at(-1);
    const show = display.address(link);
    return {
      ...finding,
      internal: link.internal,
      depth: link.depth,
      elements: elementsIn(link.elements),
      action: link.action,
      finalUrl: link.finalUrl && show(link.finalUrl),
      replacement: link.replacement && show(link.replacement),
      chain: hopsOf(link, observations).map((hop) => shownHop(hop, show)),
      ms: link.ms,
      hopMs: observations.map(({ ms }) => ms),
      checkedAt: last && new Date(last.at).toISOString(),
      origins: occurrences.ofLink(link.id, (page, text, element) => ({
        page: places[page]?.url ?? '',
        text: display.text(finding, text),
        element: elementName(element),
      })),
    };
  }

  return {
    run: summaryOf(snapshot, everything, display.place, options.problemsOnly ?? false),
    findings,
    everything,
    places,

    async *entries(chosen) {
      for (const slice of slices(chosen, LINKS_AT_ONCE)) {
        const observed = await snapshot.readObservations(slice.flatMap(({ id }) => links[id]?.chain ?? []));
        for (const finding of slice) {
          const link = links[finding.id];
          if (link) yield entryOf(finding, link, observed);
        }
      }
    },

    linksOn: (place) =>
      [...occurrences.onPage(place)].flatMap(([id, text]) => {
        const finding = everything[id];
        return finding ? { finding, text: display.text(finding, text) } : [];
      }),
  };
}
