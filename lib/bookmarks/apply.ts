import { type Cleanup, holds, makeSteps, type Status, type Step } from './journal';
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
  /** The holding folder of the tree that syncs, and of the one that does not. */
  private readonly holdings = new Map<boolean, Promise<string>>();

  constructor(
    private readonly tree: BookmarkTree,
    private readonly top: TopFolder[],
    private readonly cleanup: Cleanup,
  ) {
    this.places = placesOf(top);
  }

  /** If the browser refuses a holding folder, each step that needs it fails with that error. */
  async prepare(steps: Step[]): Promise<void> {
    const leaving = steps.filter(holds).flatMap(({ target }) => this.places.get(target.id) ?? []);
    await Promise.allSettled(leaving.map((place) => this.holdingFor(place)));
    this.adoptStandIns(steps);
  }

  private holdingFor(place: Place): Promise<string> {
    const own = topOf(place);
    const holding = this.holdings.get(own.syncing) ?? this.findOrMakeHolding(own);
    this.holdings.set(own.syncing, holding);
    return holding;
  }

  private async findOrMakeHolding(own: TopFolder): Promise<string> {
    const found = holdingFolders(this.places).find((place) => topOf(place).syncing === own.syncing);
    const parent = this.top.find(({ other, syncing }) => other && syncing === own.syncing) ?? own;
    const id = found?.node.id ?? (await this.tree.create({ parentId: parent.id }, { title: HOLDING_TITLE }));
    if (!this.cleanup.holdings.includes(id)) this.cleanup.holdings.push(id);
    return id;
  }

  /** An interruption can come between making a new bookmark and recording its id. */
  private adoptStandIns(steps: Step[]): void {
    const { sources, steps: all } = this.cleanup;
    const known = new Set([...Object.values(sources).flatMap(({ order }) => order), ...all.map((s) => s.standIn)]);
    const children = Object.keys(sources).flatMap((id) => this.places.get(id)?.node.children ?? []);
    const strays = children.filter(({ id }) => !known.has(id));
    for (const step of steps) {
      if (step.action !== 'rewrite' || !step.keepsOriginal || step.standIn) continue;
      const made = { ...step.target, ...step.to };
      const index = strays.findIndex((stray) => isAsSeen(stray, made));
      if (index >= 0) step.standIn = strays.splice(index, 1)[0]?.id;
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
      if (step.twin && !(await this.stays(step.twin))) return 'alone';
      if (isFolder(node) && !(await this.isEmpty(node.id))) return 'occupied';
      await this.tree.move(node.id, { parentId: await this.holdingFor(place) });
    } else if (step.keepsOriginal) {
      const parentId = await this.holdingFor(place);
      step.standIn ??= await this.tree.create({ parentId: node.parentId, index: node.index + 1 }, step.to);
      await this.tree.move(node.id, { parentId });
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
}

/** Changes the clean-up's statuses as it goes; the caller saves the last of them. */
export async function applyCleanup(tree: BookmarkTree, cleanup: Cleanup, save: () => Promise<void>): Promise<void> {
  const steps = cleanup.steps.filter(({ status }) => status === 'planned');
  const applier = new Applier(tree, await tree.read(), cleanup);
  await applier.prepare(steps);
  await save();
  await makeSteps(tree, steps, (step) => applier.make(step), 'failed', save);
  recordStandIns(cleanup);
}
