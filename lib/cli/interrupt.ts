const controller = new AbortController();

/** npm passes on the Ctrl-C that the terminal has sent to us too. */
const ECHO_MS = 1000;

let awaited = false;

/** From now on the first Ctrl-C only settles this promise, so that work can be saved. */
export function interruption(): Promise<void> {
  awaited = true;
  return new Promise((done) => controller.signal.addEventListener('abort', () => done()));
}

export const wasInterrupted = (): boolean => controller.signal.aborted;

/** Leaves through `process.exit`, whose listeners end the browser and remove what is temporary. */
export function exitOnSignals(code: number): void {
  let first: number | undefined;
  const onSignal = (): void => {
    first ??= performance.now();
    if (!awaited || performance.now() - first > ECHO_MS) process.exit(code);
    controller.abort();
  };
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT']) process.on(signal, onSignal);
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    if (error.code !== 'EPIPE') process.stderr.write(`linksweep: The report was not written. ${error.message}\n`);
    process.exit(code);
  });
  // Nobody reads the progress any more, which is no reason to lose the report.
  process.stderr.on('error', () => {});
}
