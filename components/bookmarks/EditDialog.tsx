import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { isWritable } from '../../lib/bookmarks/address';
import { seenOf } from '../../lib/bookmarks/scan';
import type { TreeNode } from '../../lib/bookmarks/tree';
import { completeAddress } from '../../lib/inputs/address';
import { normalise } from '../../lib/links/address';
import { t } from '../../lib/platform/i18n';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { Field } from '../ui/Field';
import { attempt } from '../ui/toast';
import { cleanUp } from './cleanups';

export function EditDialog({ node, onClose }: { node: TreeNode; onClose: () => void }): JSX.Element {
  const [target] = useState(seenOf(node));
  const [title, setTitle] = useState(node.title);
  const [typed, setTyped] = useState(node.url ?? '');
  const [error, setError] = useState<string>();

  function save(): void {
    const url = normalise(completeAddress(typed.trim()));
    if (!isWritable(url)) {
      setError(t('bookmarks_badAddress'));
      return;
    }
    onClose();
    if (url === target.url && title === target.title) return;
    void attempt(() => cleanUp('edit', [{ action: 'rewrite', target, to: { title, url } }]));
  }

  const submit = (
    <Button type="submit" variant="primary">
      {t('bookmarks_save')}
    </Button>
  );
  return (
    <Dialog title={t('bookmarks_editTitle')} actions={submit} onSubmit={save} onClose={onClose}>
      <Field label={t('bookmarks_name')}>
        <input value={title} onInput={(event) => setTitle(event.currentTarget.value)} />
      </Field>
      <Field label={t('bookmarks_address')} error={error}>
        <input
          value={typed}
          aria-invalid={error !== undefined}
          spellcheck={false}
          onInput={(event) => setTyped(event.currentTarget.value)}
        />
      </Field>
    </Dialog>
  );
}
