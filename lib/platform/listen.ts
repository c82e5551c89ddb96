interface Listenable<Details, Extra extends unknown[]> {
  addListener(listener: (details: Details) => void, ...extra: Extra): void;
  removeListener(listener: (details: Details) => void): void;
}

/** Listens until the signal ends it. */
export function listen<Details, Extra extends unknown[]>(
  signal: AbortSignal,
  event: Listenable<Details, Extra>,
  listener: (details: Details) => void,
  ...extra: Extra
): void {
  if (signal.aborted) return;
  event.addListener(listener, ...extra);
  signal.addEventListener('abort', () => event.removeListener(listener));
}
