import { ignoredUrls } from '../db/ignored';
import { RunContents } from '../db/run-contents';
import type { Link } from '../model/link';
import type { Run } from '../model/run';
import type { StoredValue } from '../model/stored-value';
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

interface Follower extends Binding {
  contents: RunContents;
  ignored: Set<string>;
}

const bindingOf = (runId: number): StoredValue<Binding> => stored(`tabOfRun:${runId}`, 'session');

async function send(follower: Follower, run: Run, changed: Link[]): Promise<void> {
  const { tabId, contents, ignored } = follower;
  for (const link of changed) contents.links[link.id] = link;
  const view = new RunView({ run, links: contents.links, pages: contents.pages }, ignored);
  const markOf = ({ id, url, reason, status }: Link): LinkMark => [
    url,
    view.standing(id) === 'ignored' ? 'not-checked' : reason,
    status,
  ];
  const top = scriptIn(tabId, TOP_FRAME);
  const [check] = await Promise.all([top.lastCheck(), scriptIn(tabId).mark(run.id, changed.map(markOf))]);
  if (check?.runId !== run.id || !check.marked) return;
  await setBadge(tabId, badgeOf(view));
  if (run.state === 'running' || !follower.announce) return;
  follower.announce = false;
  await bindingOf(run.id).set({ tabId, announce: false });
  await top.say(summaryOf(view, (await getTab(tabId))?.inContainer));
}

/**
 * Carries results to the marks and badge of the checked tab. It reads what is stored once, and then passes each commit
 * straight on, since the database is slow to answer during a run. A worker that starts anew does the same.
 */
export class Marker {
  private readonly followers = new Map<number, Promise<Follower | undefined>>();

  /** Sends all results so far, and later ones as they are heard. */
  follow(runId: number, binding: Binding): Promise<void> {
    this.followers.set(runId, this.catchUp(runId, binding));
    return bindingOf(runId).set(binding);
  }

  async hear(run: Run, changed: Link[]): Promise<void> {
    const { id } = run;
    const following =
      this.followers.get(id) ??
      bindingOf(id)
        .get()
        .then((binding) => binding && this.catchUp(id, binding));
    this.followers.set(id, following);
    const follower = await following;
    if (follower) this.pass(follower, run, changed);
    else if (run.state !== 'running' && this.followers.get(id) === following) this.followers.delete(id);
  }

  private async catchUp(runId: number, binding: Binding): Promise<Follower> {
    const contents = new RunContents(runId);
    const [links, ignored] = await Promise.all([contents.refresh(), ignoredUrls()]);
    const follower = { ...binding, contents, ignored };
    if (contents.run) this.pass(follower, contents.run, links);
    return follower;
  }

  private pass(follower: Follower, run: Run, changed: Link[]): void {
    if (run.state !== 'running') this.followers.delete(run.id);
    // Sending fails when the tab was closed or shows another page.
    send(follower, run, changed).catch(() => undefined);
  }
}
