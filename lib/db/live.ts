import { liveQuery } from 'dexie';

/** Calls back with a query's result now and whenever it changes, until the returned function is called. */
export function watch<T>(
  query: () => Promise<T>,
  next: (value: T) => void,
  error?: (cause: unknown) => void,
): () => void {
  const subscription = liveQuery(query).subscribe(next, error);
  return () => subscription.unsubscribe();
}
