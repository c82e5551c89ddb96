import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { KEEP_RULES } from '../../lib/bookmarks/duplicates';
import { browserEntries, type Entry, fileEntries } from '../../lib/bookmarks/entries';
import { asks, PILES, sortIntoPiles } from '../../lib/bookmarks/piles';
import type { BrowserScan } from '../../lib/bookmarks/scan';
import { getScan, keptUrls } from '../../lib/db/bookmarks';
import { textsByPage } from '../../lib/db/run-details';
import { t } from '../../lib/platform/i18n';
import { Button } from '../ui/Button';
import { EmptyState } from '../ui/EmptyState';
import { href, setQuery, useRoute } from '../ui/router';
import { attempt } from '../ui/toast';
import { useLive } from '../ui/useLive';
import { type RunSnapshot, useRunContents } from '../ui/useRunContents';
import { CheckHeader } from './CheckHeader';
import { startCheck } from './cleanups';
import { PileNav } from './PileNav';
import { PileView } from './PileView';
import { StartScreen } from './StartScreen';
import { usePlaces } from './usePlaces';

interface Props {
  snapshot: RunSnapshot;
  /** Absent for a file. */
  scan?: BrowserScan;
}

function useEntries({ snapshot: { run, pages, links }, scan }: Props): Entry[] | undefined {
  const places = usePlaces();
  const ofBrowser = useMemo(() => scan && places && browserEntries(places, scan), [places, scan]);
  const ofFile = useLive(async () => {
    if (scan) return undefined;
    const folders = [...pages.values()];
    const ids = folders.map(({ id }) => id);
    return fileEntries(folders, links, await textsByPage(run.id, ids));
  }, [scan, pages.size]);
  return ofBrowser ?? ofFile;
}

function Check(props: Props): JSX.Element | null {
  const { snapshot, scan } = props;
  const { run, links } = snapshot;
  const { query } = useRoute();
  const entries = useEntries(props);
  const kept = useLive(async () => (scan ? keptUrls() : new Set<string>()), [scan]);
  const [keepers, setKeepers] = useState<string[]>([]);
  const keepRule = KEEP_RULES.find((rule) => rule === query.get('keep')) ?? 'top';
  const piles = useMemo(
    () => entries && kept && sortIntoPiles(entries, links, { kept, keepRule, keepers }),
    [entries, snapshot, kept, keepRule, keepers],
  );

  // The first pile is chosen once, so that its button never turns into another pile's under the pointer.
  const named = PILES.find((name) => name === query.get('pile'));
  const first = run.state === 'running' ? 'gone' : PILES.find((name) => asks(name) && piles?.[name].length);
  const pile = named ?? first ?? 'fine';
  useEffect(() => void (piles && !named && setQuery({ pile }, { replace: true })), [piles, named]);
  if (!piles) return null;
  // The start screen says that this browser has no bookmarks, and offers a file instead.
  if (scan && run.state === 'done' && links.length === 0 && entries?.length === 0) return <StartScreen />;

  const checkAgain = pile === 'changed' && (
    <Button variant="primary" icon="refresh" onClick={() => attempt(() => startCheck(scan?.folderIds))}>
      {t('bookmarks_checkAnew')}
    </Button>
  );
  return (
    <>
      <CheckHeader snapshot={snapshot} isFile={!scan} total={entries?.filter(({ address }) => address).length ?? 0} />
      <div class="side-by-side">
        <PileNav piles={piles} current={pile} isFile={!scan} />
        <PileView
          key={pile}
          setting={{ run, pile }}
          items={piles[pile]}
          keepRule={keepRule}
          onKeep={({ node }) => setKeepers([...keepers, node.id])}
          action={checkAgain}
        />
      </div>
    </>
  );
}

/** The piles of one check, of the browser's bookmarks or of a file. */
export function CheckScreen({ runId }: { runId: number }): JSX.Element | null {
  const snapshot = useRunContents(runId);
  const stored = useLive(async () => ({ scan: await getScan(runId) }), [runId]);
  if (snapshot === undefined || !stored) return null;
  if (snapshot?.run.kind === 'bookmarks') return <Check key={runId} snapshot={snapshot} scan={stored.scan} />;
  const start = (
    <a class="button primary" href={href('/bookmarks/new')}>
      {t('bookmarks_newCheck')}
    </a>
  );
  return <EmptyState icon="search" title={t('bookmarks_noSuchCheck')} actions={start} />;
}
