import { bookmarkFileOf } from './file-write';
import { type Change, type Cleanup, holdingSteps } from './journal';
import { seenOf } from './scan';
import { HOLDING_TITLE, holdingFolders, type Places, type TreeNode } from './tree';

/** All that lies in the holding folders, whoever put it there. */
export const heldNodes = (places: Places): TreeNode[] =>
  [...places.values()].filter(({ node, parent }) => parent?.held && !node.managed).map(({ node }) => node);

export const deletionsOf = (places: Places): Change[] =>
  heldNodes(places).map((node) => ({ action: 'delete', target: seenOf(node) }));

/** An export of the holding folders, with each bookmark under the folders that it came from. */
export function heldExport(places: Places, cleanups: Cleanup[]): string {
  const steps = holdingSteps(cleanups);
  const top: TreeNode[] = [];
  const lists = new Map<string, TreeNode[]>();
  for (const node of holdingFolders(places).flatMap((holding) => holding.node.children ?? [])) {
    const origin = steps.get(node.id);
    let list = top;
    for (const folder of origin?.cleanup.sources[origin.step.target.parentId]?.path ?? []) {
      const children = lists.get(folder.id) ?? [];
      if (!lists.has(folder.id)) list.push({ ...folder, parentId: '', children });
      lists.set(folder.id, children);
      list = children;
    }
    list.push(node);
  }
  // Under the holding folder's own name, what is imported again would count as removed.
  return bookmarkFileOf([{ id: '', parentId: '', title: `${HOLDING_TITLE} (export)`, children: top }]);
}
