import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { HOLDING_TITLE, placesWithin } from '../../lib/bookmarks/tree';
import { t } from '../../lib/platform/i18n';
import { FileButton } from '../files/FileButton';
import { Button } from '../ui/Button';
import { plural } from '../ui/format';
import { href } from '../ui/router';
import { attempt } from '../ui/toast';
import { CleanupProgress } from './CleanupProgress';
import { historyHref, startCheck } from './cleanups';
import { FolderPicker } from './FolderPicker';
import { BOOKMARK_FILES, checkFile } from './files';
import { usePlaces } from './usePlaces';

export function StartScreen(): JSX.Element | null {
  const places = usePlaces();
  const [chosen, setChosen] = useState<ReadonlySet<string>>(new Set());
  const folderIds = chosen.size > 0 ? [...chosen] : undefined;
  const count = useMemo(
    () => places && placesWithin(places, folderIds).filter(({ node }) => node.url !== undefined).length,
    [places, chosen],
  );
  if (!places || count === undefined) return null;

  return (
    <div class="screen bookmarks-start">
      <div class="stack tight">
        <h1>{t('bookmarks_startTitle')}</h1>
        <p class="muted">{t('bookmarks_startIntro', HOLDING_TITLE)}</p>
      </div>
      <CleanupProgress />
      <section class="card stack">
        <div class="row wrap">
          <div class="grow">
            <h2>{t('bookmarks_thisBrowser')}</h2>
            <p class="muted">{t(count > 0 || folderIds ? 'bookmarks_thisBrowserHint' : 'bookmarks_noBookmarks')}</p>
          </div>
          <Button variant="primary" disabled={count === 0} onClick={() => attempt(() => startCheck(folderIds))}>
            {plural(folderIds || count === 0 ? 'bookmarks_checkSome' : 'bookmarks_checkAll', count)}
          </Button>
        </div>
        {(count > 0 || folderIds) && <FolderPicker places={places} chosen={chosen} onChange={setChosen} />}
      </section>
      <section class="card row wrap">
        <div class="grow">
          <h2>{t('bookmarks_anExport')}</h2>
          <p class="muted">{t('bookmarks_anExportHint')}</p>
        </div>
        <FileButton accept={BOOKMARK_FILES} onFile={(file) => attempt(() => checkFile(file))}>
          {t('bookmarks_chooseFile')}
        </FileButton>
      </section>
      <p class="row wrap start-links">
        <a href={historyHref()}>{t('bookmarks_history')}</a>
        <a href={href('/sites/bookmarks')}>{t('bookmarks_schedule')}</a>
      </p>
    </div>
  );
}
