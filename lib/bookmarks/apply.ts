import { type Cleanup, type Content, holds, makeSteps, type Status, type Step } from './journal';
import { recordStandIns } from './order';
import { hasSameUrl, isAsSeen, type Seen } from './scan';
import {
  type BookmarkTree,
  HOLDING_TITLE,
  holdingFolders,
  isFolder,
  type Place,
  type Places,
  placesOf,
  type TopFolder,
  topOf,
} from './tree';

/** Makes the planned steps of one clean-up, or those that an interruption left. */
class Applier {
  private readonly places: Places;
  /** By whether the tree syncs. */
  private readonly holdings = new Map<boolean, string>();

  constructor(
    private readonly tree: BookmarkTree,
    private readonly top: TopFolder[],
    private readonly cleanup: Cleanup,
  ) {
    this.places = placesOf(top);
    for (const place of holdingFolders(this.places).reverse()) this.holdings.set(topOf(place).syncing, place.node.id);
  }

  /** Finds or makes a holding folder in each tree that something will leave. */
  async prepare(steps: Step[]): Promise<void> {
    const parents = new Set(steps.filter(holds).flatMap(({ target }) => this.places.get(target.parentId) ?? []));
    for (const own of new Set([...parents].map(topOf))) {
      const parent = this.top.find(({ other, syncing }) => other && syncing === own.syncing) ?? own;
      const id =
        this.holdings.get(own.syncing) ?? (await this.tree.create({ parentId: parent.id }, { title: HOLDING_TITLE }));
      this.holdings.set(own.syncing, id);
      if (!this.cleanup.holdings.includes(id)) this.cleanup.holdings.push(id);
    }
    this.adoptStandIns(steps);
  }

  /** An interruption can come between making a new bookmark and recording its id. */
  private adoptStandIns(steps: Step[]): void {
    const { sources, steps: all } = this.cleanup;
    const known = new Set([...Object.values(sources).flatMap(({ order }) => order), ...all.map((s) => s.standIn)]);
    const keyOf = (parentId: string, { title, url }: Partial<Content>): string => `${parentId} ${url} ${title}`;
    const strays = Map.groupBy(
      Object.keys(sources).flatMap((id) => this.places.get(id)?.node.children?.filter((n) => !known.has(n.id)) ?? []),
      (node) => keyOf(node.parentId, node),
    );
    for (const step of steps) {
      if (step.action !== 'rewrite' || !step.keepsOriginal) continue;
      step.standIn ??= strays.get(keyOf(step.target.parentId, step.to))?.shift()?.id;
    }
  }

  async make(step: Step): Promise<Status> {
    const node = await this.tree.get(step.target.id);
    if (!node) return step.action === 'delete' ? 'done' : 'missing';
    if (this.isMade(step, node)) return 'done';
    const place = this.places.get(node.id);
    if (!place || !isAsSeen(node, step.target) || place.held !== (step.action === 'delete')) return 'changed';
    if (step.action === 'delete') await this.tree.remove(node.id);
    else if (step.action === 'remove') {
      if (step.twin && !(await this.stays(step.twin))) return 'last-copy';
      if (isFolder(node) && !(await this.isEmpty(node.id))) return 'not-empty';
      await this.hold(place);
    } else if (step.keepsOriginal) {
      step.standIn ??= await this.tree.create({ parentId: node.parentId, index: node.index + 1 }, step.to);
      await this.hold(place);
    } else await this.tree.update(node.id, step.to);
    return 'done';
  }

  private isMade(step: Step, node: Seen): boolean {
    if (holds(step)) return this.cleanup.holdings.includes(node.parentId);
    if (step.action !== 'rewrite' || !hasSameUrl(node, step.to)) return false;
    return node.title === step.to.title || !hasSameUrl(step.target, step.to);
  }

  private async stays(twin: Seen): Promise<boolean> {
    const node = await this.tree.get(twin.id);
    return node !== undefined && isAsSeen(node, twin) && !this.places.get(twin.id)?.held;
  }

  private async isEmpty(folderId: string): Promise<boolean> {
    for (const child of await this.tree.children(folderId)) {
      if (!isFolder(child) || !(await this.isEmpty(child.id))) return false;
    }
    return true;
  }

  private hold(place: Place): Promise<void> {
    const parentId = this.holdings.get(topOf(place).syncing);
    if (parentId === undefined) throw new Error('There is no holding folder in its tree.');
    return this.tree.move(place.node.id, { parentId });
  }
}

/** Changes the clean-up's statuses as it goes; the caller saves the last of them. */
export async function applyCleanup(tree: BookmarkTree, cleanup: Cleanup, save: () => Promise<void>): Promise<void> {
  const steps = cleanup.steps.filter(({ status }) => status === 'planned');
  const applier = new Applier(tree, await tree.read(), cleanup);
  await applier.prepare(steps);
  await save();
  await makeSteps(steps, (step) => applier.make(step), 'failed', save);
  recordStandIns(cleanup);
}
