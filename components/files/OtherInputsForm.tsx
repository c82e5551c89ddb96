import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { refuseLarge } from '../../lib/inputs/limits';
import type { RunRequest } from '../../lib/model/run';
import { t } from '../../lib/platform/i18n';
import { Banner } from '../ui/Banner';
import { Button, IconButton } from '../ui/Button';
import { Field } from '../ui/Field';
import { runCommands } from '../ui/runs';
import { Tabs } from '../ui/Tabs';
import { FileButton } from './FileButton';
import './files.css';
import { useTask } from './useTask';

const KINDS = {
  list: { accept: '.txt,.csv,.tsv,text/plain', example: 'https://example.com/guide\nexample.org/about' },
  html: { accept: '.html,.htm,.xhtml', example: 'https://example.com/blog/' },
  sitemap: { accept: '.xml,.gz,.txt', example: 'https://example.com/sitemap.xml' },
} as const;

type Kind = keyof typeof KINDS;

interface Input {
  text: string;
  file?: File;
}

async function requestOf(kind: Kind, { text, file }: Input): Promise<RunRequest> {
  const inputs = await import('../../lib/inputs/requests');
  if (!file) {
    if (kind === 'html' || !text.trim()) throw new Error(t(`files_missing_${kind}`));
    return kind === 'list' ? inputs.pastedRequest(text) : inputs.sitemapAddressRequest(text);
  }
  refuseLarge(file.name, file.size);
  const bytes = new Uint8Array(await file.arrayBuffer());
  if (kind === 'html') return inputs.htmlRequest(file.name, bytes, text);
  return kind === 'list' ? inputs.listRequest(file.name, bytes) : inputs.sitemapRequest(file.name, bytes);
}

export function OtherInputsForm({ onStarted }: { onStarted: (runId: number) => void }): JSX.Element {
  const [kind, setKind] = useState<Kind>('list');
  const [inputs, setInputs] = useState<Partial<Record<Kind, Input>>>({});
  const task = useTask();
  const input = inputs[kind] ?? { text: '' };

  function change(changed: Partial<Input>): void {
    task.clear();
    setInputs({ ...inputs, [kind]: { ...input, ...changed } });
  }
  function choose(chosen: Kind): void {
    task.clear();
    setKind(chosen);
  }
  function submit(event: Event): void {
    event.preventDefault();
    void task.run(async () => onStarted(await runCommands.startRun(await requestOf(kind, input))));
  }

  const tabs = (Object.keys(KINDS) as Kind[]).map((each) => ({
    label: t(`files_input_${each}`),
    current: each === kind,
    onSelect: () => choose(each),
  }));
  const field = {
    value: input.text,
    placeholder: KINDS[kind].example,
    spellcheck: false,
    // A file takes the place of a list or of a sitemap's address.
    disabled: kind !== 'html' && input.file !== undefined,
    onInput: (event: { currentTarget: { value: string } }) => change({ text: event.currentTarget.value }),
  };
  return (
    <form class="stack other-inputs" onSubmit={submit}>
      <Tabs label={t('files_inputKinds')} tabs={tabs} />
      <Field label={t(`files_field_${kind}`)} hint={t(`files_fieldHint_${kind}`)}>
        {kind === 'list' ? <textarea rows={6} wrap="off" {...field} /> : <input inputMode="url" {...field} />}
      </Field>
      {task.error && <Banner tone="error">{task.error}</Banner>}
      <div class="row">
        <FileButton accept={KINDS[kind].accept} onFile={(file) => change({ file })}>
          {t(`files_choose_${kind}`)}
        </FileButton>
        <span class="truncate" role="status">
          {input.file?.name}
        </span>
        {input.file && (
          <IconButton small icon="close" label={t('files_dropFile')} onClick={() => change({ file: undefined })} />
        )}
        <span class="grow" />
        <Button type="submit" variant="primary" aria-busy={task.busy}>
          {t('files_check')}
        </Button>
      </div>
    </form>
  );
}
