import { useEffect, useState } from 'preact/hooks';
import { showError } from '../ui/toast';

/** What a promise resolves to, for values outside the database. Undefined until then. */
export function useLoaded<T>(load: () => Promise<T>, deps: unknown[]): T | undefined {
  const [value, setValue] = useState<T>();
  useEffect(() => void load().then(setValue, showError), deps);
  return value;
}
