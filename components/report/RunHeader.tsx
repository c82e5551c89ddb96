import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { t } from '../../lib/platform/i18n';
import { isLeftOut } from '../../lib/views/follow-ups';
import type { RunView } from '../../lib/views/run-view';
import { webPages } from '../../lib/views/web-pages';
import { ExportMenu } from '../files/ExportMenu';
import { deleteRun, RunControls } from '../run/RunControls';
import { RunProgress } from '../run/RunProgress';
import { kindLabel, RunState } from '../run/RunState';
import { SaveSiteButton } from '../sites/SaveSiteButton';
import { Address } from '../ui/Address';
import { Button, IconButton } from '../ui/Button';
import { CountsBar } from '../ui/Counts';
import { formatDuration, formatTime, plural } from '../ui/format';
import { href, navigate } from '../ui/router';
import { attempt } from '../ui/toast';
import { crawlAgain } from './actions';

function Summary({ view }: { view: RunView }): JSX.Element {
  const { run, links } = view;
  const running = run.state === 'running';
  const leftOut = useMemo(() => (running ? links.filter((link) => isLeftOut(view, link)).length : 0), [view]);
  const pages = useMemo(() => (running ? 0 : webPages(links, view.pages.values()).length), [view]);
  if (running) return <RunProgress run={run} waiting={Math.max(0, run.counts.pending - leftOut)} />;
  const facts = [
    kindLabel(run.kind),
    formatTime(run.startedAt),
    run.kind === 'crawl' && plural('ui_pages', pages),
    plural('ui_links', links.length),
    formatDuration(run.durationMs),
    run.imported && t('report_imported'),
  ];
  return <span class="muted truncate">{facts.filter(Boolean).join(' · ')}</span>;
}

export function RunHeader({ view }: { view: RunView }): JSX.Element {
  const { run } = view;
  const ended = run.state === 'done' || run.state === 'stopped';
  const remove = async (): Promise<void> => {
    if (await deleteRun(run)) navigate(href('/'), { replace: true });
  };
  return (
    <div class="run-header">
      <div class="grow stack tight">
        <div class="row">
          <h1 class="truncate">
            <Address url={run.title} />
          </h1>
          <RunState run={run} />
        </div>
        <Summary view={view} />
      </div>
      <div class="row wrap">
        <RunControls run={run} />
        {ended && run.kind === 'crawl' && !run.imported && (
          <Button icon="refresh" onClick={() => crawlAgain(view)}>
            {t('report_crawlAgain')}
          </Button>
        )}
        <SaveSiteButton run={run} />
        <ExportMenu runId={run.id} />
        <IconButton icon="trash" label={t('report_deleteRun')} onClick={() => attempt(remove)} />
      </div>
      {!ended && <CountsBar counts={run.counts} />}
    </div>
  );
}
