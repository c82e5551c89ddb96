import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { latestScanId } from '../../lib/db/bookmarks';
import { href, navigate, useRoute } from '../ui/router';
import { showError } from '../ui/toast';
import { CheckScreen } from './CheckScreen';
import { HistoryScreen } from './HistoryScreen';
import { StartScreen } from './StartScreen';
import './bookmarks.css';

function ToLatestCheck(): null {
  useEffect(() => {
    let wanted = true;
    latestScanId().then((id) => wanted && navigate(href(`/bookmarks/${id ?? 'new'}`), { replace: true }), showError);
    return () => {
      wanted = false;
    };
  }, []);
  return null;
}

/** `#/bookmarks/new`, `#/bookmarks/history` and `#/bookmarks/RUN`. */
export function BookmarksScreen(): JSX.Element {
  const [, page = ''] = useRoute().path;
  if (page === 'new') return <StartScreen />;
  if (page === 'history') return <HistoryScreen />;
  return /^\d+$/.test(page) ? <CheckScreen runId={Number(page)} /> : <ToLatestCheck />;
}
