import { t } from '../platform/i18n';
import { BOOKMARKS } from './site';
import type { Watched } from './watched';

export const titleOf = ({ id, name }: Watched): string => (id === BOOKMARKS ? t('watch_bookmarks') : name);

/** Where the options page shows a run. */
export const runRoute = (watched: Watched, runId: number): string =>
  watched.id === BOOKMARKS ? `/bookmarks/${runId}` : `/run/${runId}`;
