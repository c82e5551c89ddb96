import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../lib/platform/i18n';
import { Button } from '../ui/Button';
import { ExportDialog } from './ExportDialog';

export function ExportMenu({ runId }: { runId: number }): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button icon="download" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('files_export')}
      </Button>
      {open && <ExportDialog runId={runId} onClose={() => setOpen(false)} />}
    </>
  );
}
