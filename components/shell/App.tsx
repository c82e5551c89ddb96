import type { JSX } from 'preact';
import { t } from '../../lib/platform/i18n';
import { BookmarksScreen } from '../bookmarks/BookmarksScreen';
import { HomeScreen } from '../home/HomeScreen';
import { ReportScreen } from '../report/ReportScreen';
import { SettingsScreen } from '../settings/SettingsScreen';
import { SitesScreen } from '../sites/SitesScreen';
import { AccessBanner, useHostAccess } from '../ui/AccessBanner';
import { href, useRoute } from '../ui/router';
import { Tabs } from '../ui/Tabs';
import './shell.css';

const SECTIONS = [
  { name: 'runs', path: '/', icon: 'list' },
  { name: 'bookmarks', path: '/bookmarks', icon: 'bookmark' },
  { name: 'sites', path: '/sites', icon: 'globe' },
  { name: 'settings', path: '/settings', icon: 'settings' },
] as const;

function Screen({ path }: { path: string[] }): JSX.Element {
  switch (path[0]) {
    case 'sites':
      return <SitesScreen />;
    case 'settings':
      return <SettingsScreen />;
    case 'run':
      return <ReportScreen runId={Number(path[1]) || 0} name={path[2]} />;
    case 'bookmarks':
      return <BookmarksScreen />;
    default:
      return <HomeScreen />;
  }
}

export function App(): JSX.Element {
  const { path } = useRoute();
  const hasAccess = useHostAccess();
  const section = SECTIONS.find(({ name }) => name === path[0]) ?? SECTIONS[0];
  const tabs = SECTIONS.map((each) => ({
    label: t(`shell_${each.name}`),
    icon: each.icon,
    href: href(each.path),
    current: each === section,
  }));
  return (
    <div class="app">
      <header class="app-bar">
        <a class="brand row" href={href('/')}>
          <img src="/icon/48.png" alt="" width={20} height={20} />
          Linksweep
        </a>
        <Tabs label={t('shell_sections')} tabs={tabs} />
      </header>
      <main class="fill">
        {!hasAccess && <AccessBanner />}
        <Screen path={path} />
      </main>
    </div>
  );
}
