import { heededCounts, ignoredUrls, setIgnored } from '../../db/ignored';
import { RunContents } from '../../db/run-contents';
import { allRuns, runsInState } from '../../db/runs';
import { anyOf, wildcardMatcher } from '../../links/rules';
import type { Link } from '../../model/link';
import type { Run } from '../../model/run';
import { type Reason, VERDICTS, type Verdict, verdictOf } from '../../model/verdict';
import { reasonLabel, t, underscored } from '../../platform/i18n';
import { client } from '../../platform/messages';
import { stored } from '../../platform/storage';
import { allTabs } from '../../platform/tabs';
import type { RunCommands } from '../../scan/commands';
import { webPages } from '../../views/web-pages';
import type { WatchCommands } from '../../watch/commands';

export type Outcomes = (Verdict | Reason)[];

const background = client<RunCommands & WatchCommands>();

const HOW_TO_SIGN_IN =
  '\nTo sign in, run "linksweep login URL --profile DIR" and use that profile, or give --cookies or --basic-auth.';

const toldOfGuard = stored<string[]>('cliGuardNotices');

const isAmong = ({ reason }: Link, outcomes: Outcomes): boolean =>
  outcomes.includes(reason) || outcomes.includes(verdictOf(reason));

async function contentsOf(runId: number): Promise<RunContents> {
  const contents = new RunContents(runId);
  await contents.refresh();
  return contents;
}

const linksOf = async (runId: number): Promise<Link[]> => (await contentsOf(runId)).links;

export const queries = {
  allRuns,
  linksOf,
  heededCounts,

  async pageCount(runId: number): Promise<number> {
    const { links, pages } = await contentsOf(runId);
    return webPages(links, pages.values()).length;
  },

  /** A command does one job: no schedule starts, and what a crash left running waits for `resume`. */
  async holdOtherWork(): Promise<void> {
    const leftovers = await runsInState('running');
    await Promise.all([background.holdSchedules(), ...leftovers.map(({ id }) => background.pauseRun(id))]);
  },

  setIgnored,
  ignoredUrls: async (): Promise<string[]> => [...(await ignoredUrls())],

  /** Whether a link that is not ignored has one of these outcomes. */
  async hasAny({ id, counts }: Run, outcomes: Outcomes): Promise<boolean> {
    const ignored = await ignoredUrls();
    // The counts mostly tell, which spares reading every link.
    const verdicts = VERDICTS.filter((verdict) => outcomes.includes(verdict));
    if (ignored.size === 0 && verdicts.length === outcomes.length) return verdicts.some((name) => counts[name] > 0);
    return (await linksOf(id)).some((link) => isAmong(link, outcomes) && !ignored.has(link.url));
  },

  /** The ids of the links with one of these outcomes whose address fits one of the patterns, if there are any. */
  async select(runId: number, outcomes: Outcomes, patterns: string[]): Promise<number[]> {
    const fits = patterns.length > 0 ? anyOf(patterns.map(wildcardMatcher)) : (): boolean => true;
    return (await linksOf(runId)).filter((link) => isAmong(link, outcomes) && fits(link.url)).map(({ id }) => id);
  },

  newestTabId: async (): Promise<number> => Math.max(...(await allTabs()).map(({ id }) => id)),

  /** Nothing once this origin has been crawled with a login. */
  async guardNotice(origin: string): Promise<string | undefined> {
    const told = (await toldOfGuard.get()) ?? [];
    if (told.includes(origin)) return undefined;
    await toldOfGuard.set([...told, origin]);
    return `${t('ui_guardDoes')} ${t('ui_guardLimit')}`;
  },

  /** Why a run paused or stopped by itself. */
  async cause({ id, reason }: Run): Promise<string> {
    if (!reason) return '';
    const [start] = reason === 'start-failed' ? await linksOf(id) : [];
    const detail = start ? ` ${start.url}: ${reasonLabel(start.reason)}.` : '';
    const needsLogin = reason === 'signed-out' || start?.reason === 'login-required' || start?.reason === 'forbidden';
    return t(`runReason_${underscored(reason)}`) + detail + (needsLogin ? HOW_TO_SIGN_IN : '');
  },
};
