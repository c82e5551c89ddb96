import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from '../../../lib/platform/i18n';
import { type Problem, problemsOf } from '../../../lib/views/problems';
import type { RunView } from '../../../lib/views/run-view';
import { Address } from '../../ui/Address';
import { EmptyState } from '../../ui/EmptyState';
import { plural } from '../../ui/format';
import { viewHref } from '../addresses';
import { LinkBadge } from '../labels';
import { Panel, type PanelProps } from './Panel';

const SHOWN = 8;
const verdict = 'broken,suspect';

function NoProblems({ view: { run }, tally }: PanelProps): JSX.Element {
  const unknown = tally.standings.get('unknown') ?? 0;
  if (run.state !== 'done')
    return <EmptyState icon="pending" title={t(run.counts.ok ? 'report_noProblemsYet' : 'report_nothingYet')} />;
  return (
    <EmptyState icon={run.counts.ok ? 'ok' : 'unknown'} title={t('report_noneBroken')}>
      {unknown > 0 ? plural('report_butUnknown', unknown) : plural('report_allFine', run.counts.ok)}
    </EmptyState>
  );
}

function ProblemRow({ view, problem: { link, url, links } }: { view: RunView; problem: Problem }): JSX.Element {
  const pages = view.run.kind === 'crawl' && plural('ui_pages', view.pageCount(link.id));
  return (
    <a
      class="panel-row problem"
      href={viewHref(view, 'links', { verdict, q: links > 1 ? url : undefined, link: link.id })}
    >
      <LinkBadge view={view} link={link} />
      <Address url={url} origin={view.run.origin} />
      <span class="muted number">{links > 1 ? plural('ui_links', links) : pages}</span>
    </a>
  );
}

/** The problems that stand on the most pages. */
export function Problems({ view, tally }: PanelProps): JSX.Element {
  const problems = useMemo(() => problemsOf(view), [view]);
  const all = problems.length > SHOWN && <a href={viewHref(view, 'links', { verdict })}>{t('report_allProblems')}</a>;
  return (
    <Panel title={t('report_toFix')} aside={all}>
      {problems.length === 0 && <NoProblems view={view} tally={tally} />}
      {problems.slice(0, SHOWN).map((problem) => (
        <ProblemRow key={problem.link.id} view={view} problem={problem} />
      ))}
    </Panel>
  );
}
