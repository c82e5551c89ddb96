import { watch } from '../../db/live';
import { getRun } from '../../db/runs';
import type { Run } from '../../model/run';

export const streams = {
  /** The run as it changes, until it no longer runs. A slow reader gets only the latest. */
  async *states(runId: number): AsyncIterable<Run> {
    let change = Promise.withResolvers<void>();
    let latest: Run | undefined;
    const stop = watch(
      () => getRun(runId),
      (run) => {
        latest = run;
        change.resolve();
      },
      (cause) => change.reject(cause),
    );
    try {
      for (;;) {
        await change.promise;
        change = Promise.withResolvers();
        const run = latest;
        if (!run) throw new Error(`There is no run ${runId}.`);
        yield run;
        if (run.state !== 'running') return;
      }
    } finally {
      stop();
    }
  },
};
