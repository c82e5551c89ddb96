import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { t } from '../../lib/platform/i18n';
import { Button } from '../ui/Button';
import { attempt } from '../ui/toast';
import type { Errors } from './errors';
import './settings.css';

interface Props {
  errors: Errors;
  /** Called only when there is no error. */
  onSave: () => Promise<unknown>;
  /** Keeps the Save button in sight. */
  unsaved: boolean;
  actions?: ComponentChildren;
  /** Gets no errors until the user has tried to save. */
  children: (errors: Errors) => ComponentChildren;
}

export function Form({ errors, onSave, unsaved, actions, children }: Props): JSX.Element {
  const form = useRef<HTMLFormElement>(null);
  const [refusals, setRefusals] = useState(0);
  const [saving, setSaving] = useState(false);

  useEffect(() => {
    const invalid = [...(form.current?.querySelectorAll<HTMLElement>('[aria-invalid=true]') ?? [])];
    for (const field of invalid) field.closest('details')?.setAttribute('open', '');
    invalid[0]?.focus();
  }, [refusals]);

  async function submit(event: Event): Promise<void> {
    event.preventDefault();
    if (saving) return;
    if (Object.keys(errors).length > 0) return setRefusals(refusals + 1);
    setRefusals(0);
    setSaving(true);
    await attempt(onSave);
    setSaving(false);
  }
  return (
    <form ref={form} class="stack" noValidate onSubmit={submit}>
      {children(refusals > 0 ? errors : {})}
      <div class="row form-actions" data-unsaved={unsaved}>
        <Button type="submit" variant="primary">
          {t('settings_save')}
        </Button>
        {actions}
        {unsaved && <span class="muted">{t('settings_unsaved')}</span>}
      </div>
    </form>
  );
}

interface GroupProps {
  title: string;
  /** Stands beside the title, also while the group is closed. */
  note?: string;
  open?: boolean;
  children: ComponentChildren;
}

export const Group = ({ title, note, open, children }: GroupProps): JSX.Element => (
  <details class="group" open={open}>
    <summary>
      <strong>{title}</strong> <span class="muted">{note}</span>
    </summary>
    <div class="fields">{children}</div>
  </details>
);
