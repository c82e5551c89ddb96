import type { JSX } from 'preact';
import { getWatched } from '../../lib/db/watched';
import { t } from '../../lib/platform/i18n';
import { BOOKMARKS } from '../../lib/watch/site';
import { isSite } from '../../lib/watch/watched';
import { EmptyState } from '../ui/EmptyState';
import { useRoute } from '../ui/router';
import { useLive } from '../ui/useLive';
import { BookmarksEditor } from './BookmarksEditor';
import { Comparison } from './Comparison';
import { SiteDetails } from './SiteDetails';
import { SiteEditor } from './SiteEditor';
import { SiteList } from './SiteList';
import './sites.css';

function OneSite({ id, editing }: { id: string; editing: boolean }): JSX.Element | null {
  const watched = useLive(async () => (await getWatched(id === BOOKMARKS ? id : Number(id) || 0)) ?? null, [id]);
  if (watched === undefined) return null;
  if (watched === null) return <EmptyState icon="search" title={t('sites_missing')} />;
  if (!editing) return <SiteDetails watched={watched} />;
  return isSite(watched) ? <SiteEditor saved={watched} /> : <BookmarksEditor saved={watched} />;
}

export function SitesScreen(): JSX.Element {
  const [, first, second, third] = useRoute().path;
  if (first === undefined) return <SiteList />;
  if (first === 'new') return <SiteEditor />;
  if (first === 'compare') return <Comparison earlierId={Number(second) || 0} laterId={Number(third) || 0} />;
  return <OneSite key={first} id={first} editing={second === 'edit'} />;
}
