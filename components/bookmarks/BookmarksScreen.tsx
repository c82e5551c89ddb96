import type { JSX } from 'preact';
import { t } from '../../lib/platform/i18n';

export function BookmarksScreen(): JSX.Element {
  return <h1>{t('bookmarks_title')}</h1>;
}
