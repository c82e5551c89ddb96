import fc from 'fast-check';
import { expect } from 'vitest';
import type { Change, Cleanup } from '../../lib/bookmarks/journal';
import { type CleanupRequest, isTouchable } from '../../lib/bookmarks/plan';
import { seenOf } from '../../lib/bookmarks/scan';
import { type BookmarkTree, foldersOf, isFolder, type Place, placesOf, topOf } from '../../lib/bookmarks/tree';

/** A tree and its cleaner, fake or real. With `dieAfter`, the work may be cut off and reject. */
export interface World {
  tree: BookmarkTree;
  journal(): Promise<Cleanup[]>;
  cleanUp(request: CleanupRequest, dieAfter?: number): Promise<unknown>;
  undo(cleanupId: number, targetIds?: string[], dieAfter?: number): Promise<unknown>;
}

const CLEANUPS = ['remove', 'remove', 'repair', 'folders', 'undo', 'undo-some'];
const OUTSIDE_EDITS = ['add', 'rename', 'readdress', 'move', 'delete', 'delete-folder'];

const event = (kinds: string[]) =>
  fc.record({
    kind: fc.constantFrom(...kinds),
    picks: fc.array(fc.nat(999), { minLength: 2, maxLength: 45, size: 'max' }),
    dieAfter: fc.option(fc.integer({ min: 1, max: 70 }), { nil: undefined, freq: 2 }),
    /** The request is made from what a screen showed before the previous event. */
    stale: fc.boolean(),
  });

/** A random tree, and what happens to it. */
export const stories = (outsideEdits: boolean) =>
  fc.record({
    growth: fc.array(fc.tuple(fc.nat(999), fc.nat(9)), { minLength: 5, maxLength: 60, size: 'max' }),
    events: fc.array(event(outsideEdits ? [...CLEANUPS, ...OUTSIDE_EDITS] : CLEANUPS), { minLength: 2, maxLength: 12 }),
    undoOrder: fc.array(fc.nat(99), { minLength: 12, maxLength: 12 }),
  });

type Story = ReturnType<typeof stories> extends fc.Arbitrary<infer T> ? T : never;

const pick = <T>(list: T[], number: number): T | undefined => list[number % list.length];
const read = async (tree: BookmarkTree) => [...placesOf(await tree.read()).values()];
const isOpenFolder = ({ node, held }: Place) => isFolder(node) && !node.managed && !held;
const isBookmark = ({ node }: Place) => node.url !== undefined;
const whereIs = (place: Place) => [topOf(place).id, ...foldersOf(place).map(({ title }) => title)].join('/');
const outline = (places: Iterable<Place>) =>
  [...places].map(({ node }) => [node.parentId, node.id, node.title, node.url, node.dateAdded].join(' '));

async function grow(tree: BookmarkTree, growth: Story['growth']) {
  const folders = (await read(tree)).filter(isOpenFolder).map(({ node }) => node.id);
  for (const [index, [where, what]] of growth.entries()) {
    const url = what === 9 ? `javascript:void(${index})` : `http://site.example.com/${index % 40}`;
    const id = await tree.create({ parentId: pick(folders, where) }, { title: `t${index}`, ...(what > 1 && { url }) });
    if (what <= 1) folders.push(id);
  }
}

function requestOf(kind: string, picks: number[], shown: Place[], turn: number): CleanupRequest {
  const pool = shown.filter((place) => !place.held && isBookmark(place) === (kind !== 'folders'));
  const changes = picks.flatMap((number): Change[] => {
    const node = pick(pool, number)?.node;
    const to = { title: node?.title, url: `https://new.example.com/${turn}/${node?.id}` };
    if (!node) return [];
    return [{ target: seenOf(node), ...(kind === 'repair' ? { action: 'rewrite', to } : { action: 'remove' }) }];
  });
  return { kind, changes, confirmed: true } as CleanupRequest;
}

/** What the user does meanwhile, and so what is expected at the end. */
class User {
  readonly expected = new Map<string, { title: string; url?: string; parentId: string; where: string }>();
  readonly reordered = new Set<string>();
  readonly deletedFolders = new Set<string>();

  constructor(private readonly tree: BookmarkTree) {}

  note(place: Place) {
    const { id, title, url, parentId } = place.node;
    this.expected.set(id, { title, url, parentId, where: whereIs(place) });
  }

  async edit(kind: string, [first, second]: number[], places: Place[], turn: number) {
    // Bookmarks that a repair has made or changed stay as they are: what an undo owes them is a matter of taste.
    const own = places.filter((place) => place.node.url && this.expected.get(place.node.id)?.url === place.node.url);
    const place = pick(own.filter(isTouchable), first);
    const folder = pick(places.filter(isOpenFolder), second);
    const slot = { parentId: folder.node.id, index: first % (folder.node.children.length + 1) };
    if (kind === 'delete-folder') return this.deleteFolder(folder);
    if (!place) return;
    let { id, title, url, parentId } = place.node;
    if (kind === 'add') id = await this.tree.create(slot, { title: `added${turn}`, url });
    if (kind === 'rename') await this.tree.update(id, { title: `renamed${turn}`, url });
    if (kind === 'readdress') await this.tree.update(id, { title, url: `http://own.example.com/${turn}` });
    if (kind === 'move' && parentId !== slot.parentId && topOf(folder).syncing === topOf(place).syncing) {
      await this.tree.move(id, slot);
      this.reordered.add(slot.parentId);
    }
    if (kind === 'delete') await this.tree.remove(id);
    const now = placesOf(await this.tree.read()).get(id);
    if (now) this.note(now);
    else this.expected.delete(id);
  }

  private async deleteFolder({ node, parent }: Place) {
    if (!parent || !this.expected.has(node.id)) return;
    for (const { node: inner } of [...placesOf([node]).values()].reverse()) {
      await this.tree.remove(inner.id);
      this.expected.delete(inner.id);
      this.deletedFolders.add(inner.id);
    }
  }
}

/** Plays a story, undoes every clean-up in a random order, and expects all that the user had where the user put it. */
export async function play(world: World, { growth, events, undoOrder }: Story) {
  const { tree } = world;
  const known = new Set((await world.journal()).map(({ id }) => id));
  const cleanups = async () => (await world.journal()).filter(({ id }) => !known.has(id));
  await grow(tree, growth);
  const start = await read(tree);
  const user = new User(tree);
  for (const place of start) user.note(place);

  let before = start;
  for (const [turn, { kind, picks, dieAfter, stale }] of events.entries()) {
    const now = await read(tree);
    const cleanup = pick(await cleanups(), picks[0]);
    const some = kind === 'undo-some' ? picks.map((n) => pick(cleanup?.steps ?? [], n)?.target.id) : undefined;
    let work: Promise<unknown> | undefined;
    if (OUTSIDE_EDITS.includes(kind)) work = user.edit(kind, picks, now, turn);
    else if (kind.startsWith('undo')) work = cleanup && world.undo(cleanup.id, some, dieAfter);
    else work = world.cleanUp(requestOf(kind, picks, stale ? before : now, turn), dieAfter);
    await work?.catch((error) => expect(error.message).toBe('The worker was killed'));
    before = now;

    const places = placesOf(await tree.read());
    for (const [id, { where }] of user.expected) {
      expect(places.has(id), `${id} is lost`).toBe(true);
      expect(topOf(places.get(id)).syncing).toBe(topOf(places.get(where.split('/')[0])).syncing);
    }
  }

  const all = (await cleanups()).map(({ id }, index) => ({ id, rank: undoOrder[index] }));
  for (const { id } of all.sort((a, b) => a.rank - b.rank)) await world.undo(id);

  const end = placesOf(await tree.read());
  if (events.every(({ kind }) => CLEANUPS.includes(kind))) expect(outline(end.values())).toEqual(outline(start));
  expect(outline([...end.values()].filter(({ held }) => held))).toEqual([]);
  for (const [id, { title, url, parentId, where }] of user.expected) {
    expect({ ...end.get(id).node, where: whereIs(end.get(id)) }).toMatchObject({ title, ...(url && { url }), where });
    if (!user.deletedFolders.has(parentId)) expect(end.get(id).node.parentId).toBe(parentId);
  }
  for (const { node } of start.filter(({ node }) => node.children && end.has(node.id))) {
    if (user.reordered.has(node.id)) continue;
    const [was, is] = [node, end.get(node.id).node].map(({ children }) => children.map(({ id }) => id));
    expect(is.filter((id) => was.includes(id))).toEqual(was.filter((id) => is.includes(id)));
  }
}
