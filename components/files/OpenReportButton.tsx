import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { runStore } from '../../lib/db/run-store';
import { t } from '../../lib/platform/i18n';
import { messageOf, showError } from '../ui/toast';
import { FileButton } from './FileButton';

export function OpenReportButton({ onOpened }: { onOpened: (runId: number) => void }): JSX.Element {
  const [busy, setBusy] = useState(false);
  async function open(file: File): Promise<void> {
    setBusy(true);
    try {
      const { loadRun } = await import('../../lib/report/load');
      onOpened(await loadRun(file, runStore));
    } catch (cause) {
      showError(t('files_openFailed', file.name, messageOf(cause)));
    }
    setBusy(false);
  }
  return (
    <FileButton accept=".json,.xml" disabled={busy} onFile={open}>
      {t(busy ? 'files_opening' : 'files_open')}
    </FileButton>
  );
}
