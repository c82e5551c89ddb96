import type { ComponentChildren, JSX } from 'preact';
import { useId, useLayoutEffect, useRef } from 'preact/hooks';
import { t } from '../../lib/platform/i18n';
import { Button } from './Button';
import { classes } from './classes';

interface Props {
  title: string;
  onClose: () => void;
  /** Called by Enter in a field and by an action with `type="submit"`. */
  onSubmit?: () => void;
  /** They stand after Cancel. Without any, that button reads Close. */
  actions?: ComponentChildren;
  wide?: boolean;
  children?: ComponentChildren;
}

/** Modal, and open for as long as it is rendered. Its content is one form. */
export function Dialog({ title, onClose, onSubmit, actions, wide, children }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing gives the focus back to where it was; removal alone does not.
    return () => element?.close();
  }, []);
  const submit = (event: Event): void => {
    event.preventDefault();
    onSubmit?.();
  };
  return (
    <dialog
      ref={dialog}
      class={classes('dialog', wide && 'wide')}
      aria-labelledby={titleId}
      onClose={() => dialog.current && onClose()}
    >
      <form class="stack" onSubmit={submit}>
        <h2 id={titleId}>{title}</h2>
        {children}
        <div class="row wrap dialog-actions">
          <Button onClick={onClose}>{t(actions ? 'ui_cancel' : 'ui_close')}</Button>
          {actions}
        </div>
      </form>
    </dialog>
  );
}
