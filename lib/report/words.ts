import type { MessageKey } from '../model/message';
import type { Finding, RunSummary } from './model';
import type { NoteName } from './notes';

export type Translate = (key: MessageKey, ...values: (string | number)[]) => string;

type Counted<Key> = Key extends `files_${infer Name}_one` ? Name : never;

/** The sentences that the formats for people share. */
export class Words {
  private readonly fixed = new Map<string, string>();

  constructor(readonly t: Translate) {}

  /** Asked once: the browser's look-up is slow beside writing a row. */
  private named(family: string, name: string): string {
    const key = `${family}_${name}`;
    const text = this.fixed.get(key) ?? this.t(key.replaceAll('-', '_') as MessageKey);
    this.fixed.set(key, text);
    return text;
  }

  /** In a report nothing is waiting any more. */
  verdict = (verdict: Finding['verdict']): string =>
    this.named(verdict === 'pending' ? 'files_verdict' : 'verdict', verdict);
  reason = (reason: Finding['reason']): string => this.named('reason', reason);
  advice = (reason: Finding['reason']): string =>
    this.named(reason === 'not-checked' ? 'files_advice' : 'advice', reason);
  note = (note: NoteName): string => this.named('files_note', note);
  label = (name: 'chain' | 'foundAt' | 'ignored' | 'page' | 'removable' | 'replacement'): string =>
    this.named('files', name);

  /** The word before the place where a link stands. */
  where = ({ kind }: RunSummary): string => this.named('files', kind === 'bookmarks' ? 'in' : 'on');

  started = ({ startedAt }: RunSummary): string => this.t('files_started', startedAt.slice(0, 16).replace('T', ' '));

  count = (name: Counted<MessageKey>, count: number): string =>
    this.t(`files_${name}_${count === 1 ? 'one' : 'other'}`, count);

  /** The notes and marks of a link. */
  remarks = ({ notes, removable, ignored }: Finding): string[] => [
    ...(ignored ? [this.label('ignored')] : []),
    ...(removable ? [this.label('removable')] : []),
    ...notes.map(this.note),
  ];

  heading = ({ kind, title }: RunSummary): string => `${this.named('files_kind', kind)}: ${title}`;

  /** Empty for a run that went to its end. */
  unfinished({ state, reason }: RunSummary): string {
    const cause = reason ? this.named('runReason', reason) : '';
    return state === 'done' ? cause : `${this.named('files_state', state)} ${cause}`.trim();
  }

  duration(ms: number): string {
    if (ms < 59_950) return this.t('files_seconds', Math.round(ms / 100) / 10);
    const seconds = Math.round(ms / 1000);
    return this.t('files_minutes', Math.floor(seconds / 60), seconds % 60);
  }

  summary({ kind, counts, pages, durationMs }: RunSummary): string {
    const tally = Object.entries(counts) as [keyof typeof counts, number][];
    const total = tally.reduce((sum, [, count]) => sum + count, 0);
    const links = this.count('links', total);
    const scope = kind === 'crawl' ? this.t('files_linksOnPages', links, this.count('pages', pages)) : links;
    const parts = tally
      .filter(([name, count]) => count > 0 || name === 'broken')
      .map(([name, count]) => this.t(`files_tally_${name}`, count));
    return this.t('files_summary', scope, this.duration(durationMs), parts.join(', '));
  }
}
