import { useEffect, useMemo, useState } from 'preact/hooks';
import { watch } from '../../lib/db/live';
import { showError } from './toast';

/** A database query's result, kept current. Undefined until the first result for these `deps` is in. */
export function useLive<T>(query: () => Promise<T>, deps: unknown[]): T | undefined {
  const asked = useMemo(() => query, deps);
  const [result, setResult] = useState<{ asked: unknown; value: T }>();
  useEffect(() => watch(asked, (value) => setResult({ asked, value }), showError), [asked]);
  return result?.asked === asked ? result.value : undefined;
}
