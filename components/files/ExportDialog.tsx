import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { getRun } from '../../lib/db/runs';
import { completeAddress } from '../../lib/inputs/address';
import type { Run } from '../../lib/model/run';
import { saveFile } from '../../lib/platform/download';
import { t } from '../../lib/platform/i18n';
import { reportFileName } from '../../lib/report/file-name';
import { type ExportOptions, FORMATS, type Format } from '../../lib/report/formats';
import { Banner } from '../ui/Banner';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Checkbox, Field } from '../ui/Field';
import { toast } from '../ui/toast';
import { useLive } from '../ui/useLive';
import './files.css';
import { useTask } from './useTask';

const OFFERED: Format[] = ['html', 'csv', 'markdown', 'text', 'json', 'xml', 'junit'];

async function* fileChunks(run: Run, options: ExportOptions, signal: AbortSignal): AsyncIterable<string> {
  const { exportRun } = await import('../../lib/report/export');
  // Without this mark Excel does not read the file as UTF-8.
  if (options.format === 'csv') yield '\ufeff';
  for await (const chunk of exportRun(run.id, options)) {
    signal.throwIfAborted();
    yield chunk;
  }
}

export function ExportDialog({ runId, onClose }: { runId: number; onClose: () => void }): JSX.Element {
  const run = useLive(() => getRun(runId), [runId]);
  const [format, setFormat] = useState<Format>('html');
  const [problemsOnly, setProblemsOnly] = useState(false);
  const [rewrites, setRewrites] = useState(false);
  const [typedFrom, setFrom] = useState<string>();
  const [to, setTo] = useState('');
  const task = useTask();
  const closed = useMemo(() => new AbortController(), []);
  useEffect(() => () => closed.abort(), [closed]);
  const from = typedFrom ?? run?.settings.prefix ?? run?.origin ?? '';

  async function save(): Promise<void> {
    if (!run) throw new Error(t('files_runGone'));
    const rewritePrefix = rewrites ? { from: completeAddress(from), to: completeAddress(to) } : undefined;
    const name = reportFileName(run, format);
    const options = { format, problemsOnly, rewritePrefix, verbose: true };
    await saveFile(name, FORMATS[format].mediaType, fileChunks(run, options, closed.signal));
    onClose();
    toast(t('files_saved', name));
  }

  return (
    <Dialog
      title={t('files_exportTitle')}
      onClose={onClose}
      onSubmit={() => task.run(save)}
      actions={
        <Button type="submit" variant="primary" aria-busy={task.busy}>
          {t(task.busy ? 'files_saving' : 'files_save')}
        </Button>
      }
    >
      <fieldset class="export-formats">
        <legend class="field-label">{t('files_format')}</legend>
        {OFFERED.map((name) => (
          <label key={name}>
            <input type="radio" name="format" checked={name === format} onChange={() => setFormat(name)} />
            <strong>{t(`files_format_${name}`)}</strong>
            <span class="muted">{t(`files_formatHint_${name}`)}</span>
          </label>
        ))}
      </fieldset>
      <Checkbox
        label={t('files_problemsOnly')}
        hint={t('files_problemsOnlyHint')}
        checked={problemsOnly}
        onChange={setProblemsOnly}
      />
      <Checkbox label={t('files_rewrite')} hint={t('files_rewriteHint')} checked={rewrites} onChange={setRewrites} />
      {rewrites && (
        <>
          <Field label={t('files_rewriteFrom')}>
            <input required inputMode="url" value={from} onInput={(event) => setFrom(event.currentTarget.value)} />
          </Field>
          <Field label={t('files_rewriteTo')}>
            <input
              required
              inputMode="url"
              placeholder="https://staging.example.com"
              value={to}
              onInput={(event) => setTo(event.currentTarget.value)}
            />
          </Field>
        </>
      )}
      {run && run.state !== 'done' && <Banner>{t('files_unfinishedHint')}</Banner>}
      {task.error && <Banner tone="error">{task.error}</Banner>}
    </Dialog>
  );
}
