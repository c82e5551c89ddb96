import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { Button } from './Button';
import { Dialog } from './Dialog';

interface Question {
  title: string;
  body?: ComponentChildren;
  /** The label of the button that says yes. */
  action: string;
  danger?: boolean;
}

const asked = signal<(Question & { answer: (yes: boolean) => void }) | undefined>(undefined);

export function confirm(question: Question): Promise<boolean> {
  asked.peek()?.answer(false);
  return new Promise((resolve) => {
    const answer = (yes: boolean): void => {
      asked.value = undefined;
      resolve(yes);
    };
    asked.value = { ...question, answer };
  });
}

export function Confirmation(): JSX.Element | null {
  if (!asked.value) return null;
  const { title, body, action, danger, answer } = asked.value;
  const yes = (
    <Button type="submit" variant={danger ? 'danger' : 'primary'} autofocus={!danger}>
      {action}
    </Button>
  );
  return (
    <Dialog key={title} title={title} actions={yes} onClose={() => answer(false)} onSubmit={() => answer(true)}>
      {typeof body === 'string' ? <p>{body}</p> : body}
    </Dialog>
  );
}
