import type { JSX } from 'preact';
import { t } from '../../lib/platform/i18n';
import { OpenReportButton } from '../files/OpenReportButton';
import { OtherInputsForm } from '../files/OtherInputsForm';
import { href, navigate, useRoute } from '../ui/router';
import { Tabs } from '../ui/Tabs';
import { CrawlForm } from './CrawlForm';
import { RunList } from './RunList';
import './home.css';

const openRun = (runId: number): void => navigate(href(`/run/${runId}`));

export function HomeScreen(): JSX.Element {
  const other = useRoute().query.has('other');
  const tabs = [
    { label: t('home_site'), href: href('/'), current: !other },
    { label: t('home_other'), href: href('/', { other: 1 }), current: other },
  ];
  return (
    <div class="screen">
      <h1>{t('home_title')}</h1>
      <div class="start">
        <Tabs label={t('home_what')} tabs={tabs} />
        {other ? <OtherInputsForm onStarted={openRun} /> : <CrawlForm onStarted={openRun} />}
      </div>
      <section class="stack">
        <div class="row">
          <h2 class="grow">{t('home_runs')}</h2>
          <OpenReportButton onOpened={openRun} />
        </div>
        <RunList />
      </section>
    </div>
  );
}
