import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { heldNodes } from '../../lib/bookmarks/held';
import { HOLDING_TITLE } from '../../lib/bookmarks/tree';
import { journal } from '../../lib/db/bookmarks';
import { t } from '../../lib/platform/i18n';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { formatTime, plural } from '../ui/format';
import { Icon } from '../ui/Icon';
import { href, useRoute } from '../ui/router';
import { attempt } from '../ui/toast';
import { useLive } from '../ui/useLive';
import { CleanupProgress } from './CleanupProgress';
import { CleanupView } from './CleanupView';
import { busy, deleteForGood, historyHref, summaryOf } from './cleanups';
import { usePlaces } from './usePlaces';

/** Every clean-up with its outcomes, the way back from each, and the one way to delete. */
export function HistoryScreen(): JSX.Element | null {
  const { query } = useRoute();
  const cleanups = useLive(async () => (await journal.all()).reverse(), []);
  const places = usePlaces();
  const held = useMemo(() => places && heldNodes(places), [places]);
  if (!cleanups || !held) return null;

  const current = cleanups.find(({ id }) => id === Number(query.get('cleanup'))) ?? cleanups[0];
  return (
    <>
      <div class="bookmarks-head stack">
        <div class="row wrap">
          <div class="grow">
            <h1>{t('bookmarks_history')}</h1>
            <p class="muted">
              {held.length > 0 ? plural('bookmarks_held', held.length, HOLDING_TITLE) : t('bookmarks_noneHeld')}
            </p>
          </div>
          <a class="button" href={href('/bookmarks')}>
            <Icon name="chevronLeft" />
            {t('bookmarks_back')}
          </a>
          <Button
            icon="trash"
            aria-disabled={busy.value}
            disabled={held.length === 0}
            onClick={() => attempt(deleteForGood)}
          >
            {t('bookmarks_delete')}
          </Button>
        </div>
        <CleanupProgress />
      </div>
      {current ? (
        <div class="side-by-side">
          <nav class="side-nav wide" aria-label={t('bookmarks_cleanups')}>
            {cleanups.map((cleanup) => (
              <a key={cleanup.id} class="two-lines" href={historyHref(cleanup.id)} aria-current={cleanup === current}>
                <span>{summaryOf(cleanup)}</span>
                <span class="muted small">
                  {formatTime(cleanup.at)}
                  {cleanup.steps.every(({ status }) => status === 'undone') && ` · ${t('bookmarks_status_undone')}`}
                </span>
              </a>
            ))}
          </nav>
          <CleanupView key={current.id} cleanup={current} />
        </div>
      ) : (
        <EmptyState icon="undo" title={t('bookmarks_noHistory')}>
          {t('bookmarks_noHistoryHint')}
        </EmptyState>
      )}
    </>
  );
}
