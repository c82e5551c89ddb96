import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { ignoredUrls } from '../../lib/db/ignored';
import { t } from '../../lib/platform/i18n';
import { foundOnePage } from '../../lib/views/follow-ups';
import { RunView } from '../../lib/views/run-view';
import { RunReasonBanner } from '../run/RunReasonBanner';
import { Banner } from '../ui/Banner';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { href } from '../ui/router';
import { Tabs } from '../ui/Tabs';
import { useLive } from '../ui/useLive';
import { useRunContents } from '../ui/useRunContents';
import { useTitle } from '../ui/useTitle';
import { crawlAgain } from './actions';
import { useOpenLink, VIEWS, type ViewName, viewHref } from './addresses';
import { DomainsView } from './DomainsView';
import { LinkDetails } from './details/LinkDetails';
import { LinksView } from './LinksView';
import { MapView } from './MapView';
import { Overview } from './overview/Overview';
import { PagesView } from './PagesView';
import { RunHeader } from './RunHeader';
import { TreeView } from './TreeView';
import './report.css';

const OWN_VIEWS = { overview: Overview, pages: PagesView, domains: DomainsView, tree: TreeView, map: MapView };

function View({ view, name }: { view: RunView; name: ViewName }): JSX.Element {
  if (name === 'links' || name === 'redirects' || name === 'slowest' || name === 'skipped')
    return <LinksView view={view} name={name} />;
  const Own = OWN_VIEWS[name];
  return <Own view={view} />;
}

function OnePageBanner({ view }: { view: RunView }): JSX.Element | null {
  if (!useMemo(() => foundOnePage(view), [view])) return null;
  const { render } = view.run.settings;
  const again = !render && (
    <Button small variant="primary" onClick={() => crawlAgain(view, { render: true })}>
      {t('report_crawlRendered')}
    </Button>
  );
  return (
    <Banner tone="warning" title={t('report_onePage')} actions={again}>
      {t(render ? 'report_onePageRendered' : 'report_onePageWhy')}
    </Banner>
  );
}

function Report({ view, asked }: { view: RunView; asked?: string }): JSX.Element {
  const { run, links } = view;
  const names = VIEWS.filter((each) => run.kind === 'crawl' || (each !== 'tree' && each !== 'map'));
  const name = names.find((each) => each === asked) ?? 'overview';
  const link = links[useOpenLink().current ?? -1];
  useTitle(`${t(`report_view_${name}`)} · ${run.title}`);
  const tabs = names.map((each) => ({
    label: t(`report_view_${each}`),
    href: viewHref(view, each),
    current: each === name,
  }));
  return (
    <div class="fill report">
      <RunHeader view={view} />
      <div class="stack run-banners">
        <RunReasonBanner run={run} start={links[0]} />
        <OnePageBanner view={view} />
      </div>
      <Tabs label={t('report_views')} tabs={tabs} />
      <div class="split">
        <div class="fill view">
          <View view={view} name={name} />
        </div>
        {link && <LinkDetails view={view} link={link} />}
      </div>
    </div>
  );
}

export function ReportScreen({ runId, name }: { runId: number; name?: string }): JSX.Element {
  const snapshot = useRunContents(runId);
  const ignored = useLive(ignoredUrls, []);
  const view = useMemo(() => snapshot && ignored && new RunView(snapshot, ignored), [snapshot, ignored]);
  if (view) return <Report key={runId} view={view} asked={name} />;
  if (view === undefined) return <p class="empty-state muted loading">{t('report_loading')}</p>;
  return (
    <>
      <h1 class="visually-hidden">{t('shell_runs')}</h1>
      <EmptyState
        icon="search"
        title={t('report_gone')}
        actions={
          <a class="button" href={href('/')}>
            {t('report_toRuns')}
          </a>
        }
      >
        {t('report_goneWhy')}
      </EmptyState>
    </>
  );
}
