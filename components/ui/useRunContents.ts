import { useLayoutEffect, useState } from 'preact/hooks';
import { watch } from '../../lib/db/live';
import { RunContents } from '../../lib/db/run-contents';
import { getRun } from '../../lib/db/runs';
import type { RunSnapshot } from '../../lib/views/run-view';
import { showError } from './toast';

export type { RunSnapshot };

/** Views derive their rows anew from each snapshot, so a larger run is refreshed less often. */
const restMs = (links: number): number => 100 + links / 50;

function followRun(runId: number, show: (snapshot: RunSnapshot | null) => void): () => void {
  const contents = new RunContents(runId);
  let stale = false;
  let busy = false;
  let ended = false;

  async function catchUp(): Promise<void> {
    stale = true;
    if (busy) return;
    busy = true;
    try {
      while (stale && !ended) {
        stale = false;
        await contents.refresh();
        const { run, links, pages } = contents;
        if (!ended) show(run ? { run, links, pages } : null);
        if (run?.state === 'running') await new Promise((done) => setTimeout(done, restMs(links.length)));
      }
    } finally {
      busy = false;
    }
  }

  const unwatch = watch(
    () => getRun(runId),
    () => catchUp().catch(showError),
    showError,
  );
  return () => {
    ended = true;
    unwatch();
  };
}

/**
 * A run with its links and pages, kept current. Undefined while it loads or without an id; null if there is no such run.
 * `links` and `pages` are changed in place, so memoise on the snapshot, which is new after each change.
 */
export function useRunContents(runId: number | undefined): RunSnapshot | null | undefined {
  const [loaded, setLoaded] = useState<{ runId: number; snapshot: RunSnapshot | null }>();
  useLayoutEffect(
    () => (runId === undefined ? undefined : followRun(runId, (snapshot) => setLoaded({ runId, snapshot }))),
    [runId],
  );
  return loaded?.runId === runId ? loaded?.snapshot : undefined;
}
