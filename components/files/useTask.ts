import { useState } from 'preact/hooks';
import { messageOf } from '../ui/toast';

export interface Task {
  busy: boolean;
  error: string;
  /** Does nothing while earlier work is going on. */
  run(work: () => Promise<void>): Promise<void>;
  clear(): void;
}

/** Work that takes a while, and whose failure is shown where it was asked for. */
export function useTask(): Task {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState('');
  async function run(work: () => Promise<void>): Promise<void> {
    if (busy) return;
    setBusy(true);
    setError('');
    await work().catch((cause: unknown) => setError(messageOf(cause)));
    setBusy(false);
  }
  return { busy, error, run, clear: () => setError('') };
}
