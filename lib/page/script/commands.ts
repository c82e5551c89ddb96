import { linkUrl, withoutFragment } from '../../links/address';
import type { FrameCommands, Scope } from '../protocol';
import { collect, type Occurrence } from './collect';
import { Marks } from './marks';
import { say } from './overlay';
import { destination, isUnderWorker } from './restraint';
import { locate, reveal } from './reveal';

const QUIET_PATIENCE = 4;

const urlOf = ({ link }: Occurrence): string => linkUrl(link.url);

const nodesOf = (url: string): Element[] =>
  collect().occurrences.flatMap((occurrence) => (urlOf(occurrence) === url ? [occurrence.node] : []));

function inScope(occurrences: Occurrence[], scope: Scope): Occurrence[] {
  const navigable = occurrences.filter(({ link }) => link.use === 'page');
  if (scope !== 'selection') return navigable.filter((occurrence) => urlOf(occurrence) === linkUrl(scope.link));
  const selection = getSelection();
  return selection?.isCollapsed === false ? occurrences.filter(({ node }) => selection.containsNode(node, true)) : [];
}

function quiet(ms: number): Promise<void> {
  return new Promise((resolve) => {
    const end = (): void => {
      changes.disconnect();
      resolve();
    };
    let timer = setTimeout(end, ms);
    const changes = new MutationObserver(() => {
      clearTimeout(timer);
      timer = setTimeout(end, ms);
    });
    changes.observe(document, { subtree: true, childList: true, attributeFilter: ['href', 'src', 'id'] });
    setTimeout(end, ms * QUIET_PATIENCE);
  });
}

/** The page script's state, and all that it can be asked. */
export function frameCommands(): FrameCommands {
  let collected = { url: '', occurrences: new Map<string, Occurrence[]>() };
  let runId: number | undefined;
  let shown: { marks: Marks; life: AbortController } | undefined;

  function clear(): void {
    shown?.life.abort();
    shown = undefined;
  }

  return {
    collect(scope) {
      clear();
      runId = undefined;
      const { occurrences: all, anchors, title } = collect();
      const occurrences = scope ? inScope(all, scope) : all;
      collected = { url: withoutFragment(location.href), occurrences: Map.groupBy(occurrences, urlOf) };
      return { type: document.contentType, title, anchors, links: occurrences.map(({ link }) => link) };
    },
    source() {
      const [navigation] = performance.getEntriesByType('navigation') as PerformanceNavigationTiming[];
      return {
        url: location.href,
        status: navigation?.responseStatus ?? 0,
        markup: document.documentElement.outerHTML,
        destination: destination(),
      };
    },
    adopt(id) {
      if (id === runId && shown) return;
      clear();
      runId = id;
      const life = new AbortController();
      shown = { marks: new Marks(collected.occurrences, life.signal), life };
    },
    lastCheck: () =>
      runId === undefined
        ? undefined
        : { runId, marked: !!shown, moved: collected.url !== withoutFragment(location.href) },
    mark(id, marks) {
      if (id === runId) for (const mark of marks) shown?.marks.apply(mark);
    },
    clear,
    find: (url) => locate(nodesOf(url)).sighting,
    reveal: (url) => reveal(nodesOf(url)),
    say,
    async serviceWorker() {
      if (isUnderWorker()) return 'in-control';
      return (await navigator.serviceWorker?.getRegistrations())?.length ? 'installed' : 'none';
    },
    quiet,
  };
}
