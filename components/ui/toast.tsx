import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { t } from '../../lib/platform/i18n';
import { Button, IconButton } from './Button';
import { Icon } from './Icon';

interface Toast {
  text: string;
  tone: 'ok' | 'broken';
  action?: { label: string; run: () => unknown };
}

const SHOWN_MS = 8000;
const shown = signal<Toast | undefined>(undefined);

function dismiss(): void {
  shown.value = undefined;
}

/** Says that something was done, perhaps with a way to undo it. */
export function toast(text: string, action?: Toast['action']): void {
  shown.value = { text, tone: 'ok', action };
}

export const messageOf = (cause: unknown): string => (cause instanceof Error ? cause.message : String(cause));

/** Stays until it is dismissed. */
export function showError(cause: unknown): void {
  shown.value = { text: messageOf(cause), tone: 'broken' };
}

/** Does the work. If it fails, shows the error and resolves to undefined. */
export async function attempt<T>(work: () => T | Promise<T>): Promise<T | undefined> {
  try {
    return await work();
  } catch (cause) {
    showError(cause);
    return undefined;
  }
}

export function Toasts(): JSX.Element {
  const current = shown.value;
  useEffect(() => {
    if (current?.tone !== 'ok') return undefined;
    const timer = setTimeout(dismiss, SHOWN_MS);
    return () => clearTimeout(timer);
  }, [current]);
  const act = (run: () => unknown): void => {
    dismiss();
    void attempt(run);
  };
  const action = current?.action;
  return (
    <div class="toasts" role="status">
      {current && (
        <div class="toast row" data-tone={current.tone}>
          <Icon name={current.tone} />
          <span class="grow">{current.text}</span>
          {action && (
            <Button small onClick={() => act(action.run)}>
              {action.label}
            </Button>
          )}
          <IconButton small icon="close" label={t('ui_dismiss')} onClick={dismiss} />
        </div>
      )}
    </div>
  );
}
