import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import type { JSX } from 'preact';
import { allWatched } from '../../lib/db/watched';
import type { Run } from '../../lib/model/run';
import { saveFile } from '../../lib/platform/download';
import { t } from '../../lib/platform/i18n';
import { titleOf } from '../../lib/watch/labels';
import { MOST_FILE_BYTES, readSitesFile } from '../../lib/watch/sites-file';
import { ownedRuns, runsAmong } from '../../lib/watch/subject';
import { isSite, type Watched } from '../../lib/watch/watched';
import { FileButton } from '../files/FileButton';
import { Address } from '../ui/Address';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { formatAgo } from '../ui/format';
import { Icon } from '../ui/Icon';
import { href, navigate } from '../ui/router';
import { acceptGuardNotice } from '../ui/runs';
import { attempt, messageOf, toast } from '../ui/toast';
import { useLive } from '../ui/useLive';
import { checkNow, scheduleText, watchCommands } from './commands';
import { RunOutcome } from './RunOutcome';

async function importFile(file: File): Promise<void> {
  try {
    if (file.size > MOST_FILE_BYTES) throw new Error(t('sites_fileTooLarge', MOST_FILE_BYTES / 1e6));
    const text = legacyHookDecode(new Uint8Array(await file.arrayBuffer()));
    const scheduled = readSitesFile(text).flatMap(({ start, watch }) => (watch.everyHours === null ? [] : start));
    if (!(await acceptGuardNotice(scheduled, t('sites_acceptImport')))) return;
    const { added, replaced } = await watchCommands.importSites(text);
    toast(t('sites_imported', added, replaced));
  } catch (cause) {
    throw new Error(t('sites_notImported', messageOf(cause)));
  }
}

const exportFile = async (): Promise<void> =>
  saveFile('linksweep-sites.json', 'application/json', [await watchCommands.exportSites()]);

const SiteRow = ({ watched, latest }: { watched: Watched; latest?: Run }): JSX.Element => (
  <li class="site-row">
    <Icon name={isSite(watched) ? 'globe' : 'bookmark'} />
    <div class="stack tight">
      <a class="truncate" href={href(`/sites/${watched.id}`)}>
        <strong>{titleOf(watched)}</strong>
      </a>
      {isSite(watched) ? <Address url={watched.start} /> : <span class="muted">{t('sites_bookmarksHint')}</span>}
    </div>
    <div class="stack tight">
      {latest ? <RunOutcome run={latest} /> : <span>{t('sites_neverChecked')}</span>}
      <span class="muted">
        {latest && `${t('sites_checkedAgo', formatAgo(latest.startedAt))} · `}
        {scheduleText(watched)}
      </span>
      {watched.progress.error && (
        <span class="toned" data-tone="broken">
          {watched.progress.error}
        </span>
      )}
    </div>
    <Button
      icon="play"
      aria-label={t('sites_checkNamed', titleOf(watched))}
      disabled={latest?.state === 'running'}
      onClick={() => attempt(() => checkNow(watched))}
    >
      {t('sites_checkNow')}
    </Button>
  </li>
);

export function SiteList(): JSX.Element {
  const all = useLive(allWatched, []);
  const owned = useLive(ownedRuns, []);
  const hasSites = all?.some(isSite);
  return (
    <div class="screen">
      <div class="row wrap">
        <h1 class="grow">{t('sites_title')}</h1>
        <FileButton accept=".json,application/json" onFile={(file) => attempt(() => importFile(file))}>
          {t('sites_import')}
        </FileButton>
        <Button icon="download" disabled={!hasSites} onClick={() => attempt(exportFile)}>
          {t('sites_export')}
        </Button>
        <Button icon="plus" variant="primary" onClick={() => navigate(href('/sites/new'))}>
          {t('sites_new')}
        </Button>
      </div>
      {hasSites === false && (
        <EmptyState icon="globe" title={t('sites_none')}>
          {t('sites_noneHint')}
        </EmptyState>
      )}
      {all && owned && (
        <ul class="plain-list ruled">
          {all.map((watched) => (
            <SiteRow key={watched.id} watched={watched} latest={runsAmong(owned, watched.id)[0]} />
          ))}
        </ul>
      )}
    </div>
  );
}
