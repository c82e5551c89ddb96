import { ignoredUrls } from '../db/ignored';
import { RunContents } from '../db/run-contents';
import type { Link } from '../model/link';
import { TOP_FRAME } from '../platform/frames';
import { stored } from '../platform/storage';
import { getTab } from '../platform/tabs';
import { setBadge } from '../platform/toolbar';
import { RunView } from '../views/run-view';
import { scriptIn } from './frames';
import type { LinkMark } from './protocol';
import { badgeOf, summaryOf } from './summary';

interface Binding {
  tabId: number;
  /** Say the result on the page when the run ends. */
  announce: boolean;
}

interface Follower {
  contents: RunContents;
  turn: Promise<void>;
  /** An update is queued that has not begun to read. */
  queued: boolean;
}

const bindingOf = (runId: number) => stored<Binding>(`tabOfRun:${runId}`, 'session');

/**
 * Carries results from the database to the marks and badge of the checked tab.
 * All that it needs is stored, so a worker that starts anew sends everything once more and goes on.
 */
export class Marker {
  private readonly followers = new Map<number, Follower>();

  /** Sends all results so far, and later ones as `update` is called. */
  async follow(runId: number, binding: Binding): Promise<void> {
    await bindingOf(runId).set(binding);
    this.followers.delete(runId);
    void this.update(runId);
  }

  update(runId: number): Promise<void> {
    const follower = this.followers.get(runId) ?? {
      contents: new RunContents(runId),
      turn: Promise.resolve(),
      queued: false,
    };
    this.followers.set(runId, follower);
    if (follower.queued) return follower.turn;
    follower.queued = true;
    follower.turn = follower.turn.then(async () => {
      follower.queued = false;
      // Sending fails when the tab was closed or shows another page.
      const goesOn = await send(follower.contents).catch(() => false);
      if (!goesOn && this.followers.get(runId) === follower) this.followers.delete(runId);
    });
    return follower.turn;
  }
}

/** Whether there will be more to send. */
async function send(contents: RunContents): Promise<boolean> {
  const { runId } = contents;
  const binding = await bindingOf(runId).get();
  if (!binding) return false;
  const { tabId, announce } = binding;
  const top = scriptIn(tabId, TOP_FRAME);
  const check = await top.lastCheck();
  if (check?.runId !== runId || !check.marked) return false;

  const [changed, ignored] = await Promise.all([contents.refresh(), ignoredUrls()]);
  const { run, links, pages } = contents;
  if (!run) return false;
  const view = new RunView({ run, links, pages }, ignored);
  const markOf = ({ id, url, reason, status }: Link): LinkMark => [
    url,
    view.standing(id) === 'ignored' ? 'not-checked' : reason,
    status,
  ];
  await Promise.all([scriptIn(tabId).mark(runId, changed.map(markOf)), setBadge(tabId, badgeOf(view))]);
  if (run.state === 'running') return true;
  if (announce) {
    await bindingOf(runId).set({ tabId, announce: false });
    await top.say(summaryOf(view, (await getTab(tabId))?.inContainer));
  }
  return false;
}
