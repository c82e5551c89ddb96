import type { JSX } from 'preact';
import { t } from '../../lib/platform/i18n';
import { FileButton } from '../files/FileButton';
import { RunControls } from '../run/RunControls';
import { RunProgress } from '../run/RunProgress';
import { RunReasonBanner } from '../run/RunReasonBanner';
import { RunState } from '../run/RunState';
import { Button } from '../ui/Button';
import { CountsBar } from '../ui/Counts';
import { formatAgo, plural } from '../ui/format';
import { Icon } from '../ui/Icon';
import { href } from '../ui/router';
import { attempt } from '../ui/toast';
import type { RunSnapshot } from '../ui/useRunContents';
import { CleanupProgress } from './CleanupProgress';
import { historyHref } from './cleanups';
import { BOOKMARK_FILES, hasFile, saveCleanedFile } from './files';

function SaveCleanedButton({ snapshot }: { snapshot: RunSnapshot }): JSX.Element {
  const save = (file?: File): Promise<unknown> => attempt(() => saveCleanedFile(snapshot, file));
  const look = { variant: 'primary', icon: 'download', disabled: snapshot.run.state === 'running' } as const;
  return hasFile(snapshot.run.id) ? (
    <Button {...look} onClick={() => save()}>
      {t('bookmarks_saveCleaned')}
    </Button>
  ) : (
    <FileButton {...look} accept={BOOKMARK_FILES} onFile={save}>
      {t('bookmarks_chooseToClean')}
    </FileButton>
  );
}

interface Props {
  snapshot: RunSnapshot;
  isFile: boolean;
  total: number;
}

export function CheckHeader({ snapshot, isFile, total }: Props): JSX.Element {
  const { run } = snapshot;
  const running = run.state === 'running';
  return (
    <div class="bookmarks-head stack">
      <div class="row wrap">
        <div class="grow">
          <div class="row">
            <h1 class="truncate">{run.title}</h1>
            <RunState run={run} />
          </div>
          <div class="row muted">
            {running ? <RunProgress run={run} /> : plural('bookmarks_checkedAgo', total, formatAgo(run.startedAt))}
          </div>
        </div>
        <RunControls run={run} />
        {isFile ? (
          <SaveCleanedButton snapshot={snapshot} />
        ) : (
          <a class="button" href={historyHref()}>
            <Icon name="undo" />
            {t('bookmarks_history')}
          </a>
        )}
        <a class="button" href={href(`/run/${run.id}`)}>
          {t('bookmarks_report')}
        </a>
        <a class="button" href={href('/bookmarks/new')}>
          {t('bookmarks_newCheck')}
        </a>
      </div>
      {run.state !== 'done' && <CountsBar counts={run.counts} />}
      <RunReasonBanner run={run} />
      <CleanupProgress />
    </div>
  );
}
