import { withoutFragment } from '../links/address';
import { REASONS, type Reason, VERDICTS, type Verdict } from '../model/verdict';
import { type Finding, type Report, standingOf } from './model';
import type { NoteName } from './notes';
import type { Words } from './words';

export interface Group {
  label: string;
  advice: string;
  findings: Finding[];
}

export interface Section {
  kind: Verdict | 'ignored' | 'notes';
  label: string;
  count: number;
  groups: Group[];
}

/** Notes that ask for action though the link works. */
const LISTED_NOTES = ['login-only', 'sitemap-only'] as const satisfies NoteName[];

/** Links with nothing to say about them come last. */
const REASON_ORDER: Reason[] = [...REASONS.filter((reason) => reason !== 'reachable'), 'reachable'];

function byReason(findings: Finding[], words: Words): Group[] {
  const present = new Set(findings.map(({ reason }) => reason));
  return REASON_ORDER.filter((reason) => present.has(reason)).map((reason) => ({
    label: words.reason(reason),
    advice: words.advice(reason),
    findings: findings.filter((finding) => finding.reason === reason),
  }));
}

const section = (kind: Section['kind'], label: string, groups: Group[]): Section => ({
  kind,
  label,
  groups,
  count: groups.reduce((sum, group) => sum + group.findings.length, 0),
});

/** The listed links in the order of reading, problems first. Each is in one section, and may be in `notes` too. */
export function outlineOf({ findings }: Report, words: Words): Section[] {
  const groupsOf = (kind: Section['kind']): Group[] =>
    byReason(
      findings.filter((finding) => standingOf(finding) === kind),
      words,
    );
  const noted = LISTED_NOTES.map((note) => ({
    label: words.note(note),
    advice: words.t(note === 'login-only' ? 'files_advice_login_only' : 'files_advice_sitemap_only'),
    findings: findings.filter(({ notes }) => notes.includes(note)),
  })).filter((group) => group.findings.length > 0);
  const verdicts = VERDICTS.map((kind) => section(kind, words.verdict(kind), groupsOf(kind)));
  const ignored = section('ignored', words.t('files_ignored'), groupsOf('ignored'));
  return verdicts
    .toSpliced(VERDICTS.indexOf('skipped'), 0, section('notes', words.t('files_notes'), noted), ignored)
    .filter(({ count }) => count > 0);
}

/** What the run says nothing about, one line a cause. */
export function notCovered({ run, everything }: Report, words: Words): string[] {
  const line = (label: string, count: number): string[] => (count ? [`${label}: ${words.count('links', count)}`] : []);
  const skipped = everything.filter(({ verdict }) => verdict === 'skipped');
  const partial = everything.filter(({ notes }) => notes.includes('partial'));
  const leftOut = run.state === 'done' && !run.settings.external;
  return [
    ...byReason(skipped, words).flatMap(({ label, findings }) => line(label, findings.length)),
    ...line(leftOut ? words.t('files_externalLeftOut') : words.reason('not-checked'), run.counts.pending),
    ...line(words.note('partial'), partial.length),
  ];
}

/** A page's own link, or else the first to one of its sections, and then the others. */
type Fold = [Finding, ...Finding[]];

/** With these reasons the fragment is, or may be, the fault. */
const OF_THE_FRAGMENT: Reason[] = ['missing-fragment', 'needs-scripts', 'invalid-url'];

/** One dead page is one fault, however many of its sections are linked. */
export function foldSections(findings: Finding[]): Fold[] {
  const pages = new Map<string, Fold>();
  for (const finding of findings) {
    const page =
      finding.guarded || OF_THE_FRAGMENT.includes(finding.reason) ? `${finding.id}` : withoutFragment(finding.url);
    const links = pages.get(page);
    if (!links) pages.set(page, [finding]);
    else if (finding.url === page && links[0].url !== page) links.unshift(finding);
    else links.push(finding);
  }
  return [...pages.values()];
}
