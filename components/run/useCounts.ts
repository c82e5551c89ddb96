import { heededCounts } from '../../lib/db/ignored';
import type { Run } from '../../lib/model/run';
import type { Counts } from '../../lib/model/verdict';
import { useLive } from '../ui/useLive';

/** A run's counts without the ignored links. Those of a running one change too fast to be worked out. */
export function useCounts(run: Run): Counts {
  const running = run.state === 'running';
  const heeded = useLive(async () => (running ? undefined : heededCounts(run)), [run.id, running || run.batches]);
  return heeded ?? run.counts;
}
