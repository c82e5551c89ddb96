/** FNV-1a. A collision can only hide a missing fragment, never invent one. */
function hash(text: string): number {
  let value = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) value = Math.imul(value ^ text.charCodeAt(index), 0x01000193);
  return value >>> 0;
}

export const hashAnchors = (ids: string[]): Uint32Array => new Uint32Array(ids.map(hash)).sort();

function includes(sorted: Uint32Array, value: number): boolean {
  let low = 0;
  let high = sorted.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((sorted[middle] ?? 0) < value) low = middle + 1;
    else high = middle;
  }
  return sorted[low] === value;
}

/** Routes, parameters and the stand-ins of buttons are for a page's scripts: `#/users/3`, `#!inbox`, `#t=90`, `#0`. */
const FOR_SCRIPTS = /^!|[/=?&]|^[0_;]$/;

/** The id that a fragment asks for, if it asks for one. */
export function anchorName(fragment: string | undefined): string | undefined {
  const name = fragment?.includes(':~:') ? fragment.slice(0, fragment.indexOf(':~:')) : fragment;
  return !name || /^top$/i.test(name) || FOR_SCRIPTS.test(name) ? undefined : name;
}

function decoded(name: string): string {
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

/** Code hosts put `user-content-` before the ids of a document, and find them by script in any case. */
export function hasAnchor(anchors: Uint32Array, name: string): boolean {
  if (includes(anchors, hash(name))) return true;
  const plain = decoded(name);
  return [plain, `user-content-${plain}`, `user-content-${plain.toLowerCase()}`].some((id) =>
    includes(anchors, hash(id)),
  );
}
