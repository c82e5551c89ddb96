import type { Sighting } from '../protocol';
import { attributeOf, drawnFor, lineage, rectanglesOf } from './dom';
import { overlay, styled, withdraw } from './overlay';

const FLASH_MS = 2400;
const NAME_LENGTH = 60;
const NEVER_DRAWN = new Set(['link', 'script', 'meta', 'style']);

/** A link can also be put out of reach, as a skip link is, or cut off by a box that is folded away. */
function canBeSeen(element: Element): boolean {
  const reachable = ({ width, height, right }: DOMRect): boolean =>
    width > 1 && height > 1 && (right + scrollX > 0 || document.dir === 'rtl');
  const folded = (box: Element): boolean =>
    box !== document.body &&
    box.getBoundingClientRect().height <= 1 &&
    /hidden|clip/.test(getComputedStyle(box).overflowY);
  return rectanglesOf(element).some(reachable) && !lineage(element).slice(0, -1).some(folded);
}

function flash(element: Element): void {
  element.scrollIntoView({ block: 'center', inline: 'nearest', behavior: 'instant' });
  const ring = styled('position: fixed; border-radius: 4px; box-shadow: 0 0 0 3px #fff, 0 0 0 7px #0969da');
  overlay().append(ring);
  const follow = (): void => {
    const { x, y, width, height } = element.getBoundingClientRect();
    Object.assign(ring.style, {
      left: `${x - 3}px`,
      top: `${y - 3}px`,
      width: `${width + 6}px`,
      height: `${height + 6}px`,
    });
    if (ring.isConnected) requestAnimationFrame(follow);
  };
  follow();
  const calm = matchMedia('(prefers-reduced-motion: reduce)').matches;
  ring.animate({ opacity: calm ? [1, 1] : [1, 0.2, 1, 0.2, 1, 1, 0] }, FLASH_MS);
  setTimeout(() => withdraw(ring), FLASH_MS);
}

/** What people would call a box: its label, or the text that it starts with. */
function nameOf(element: Element): string {
  // biome-ignore lint/performance/useDomNodeTextContent: only the text that can be seen helps to find the box
  const text = attributeOf(element, 'aria-label') ?? (element instanceof HTMLElement ? element.innerText : '');
  return element === document.body || element === document.documentElement
    ? ''
    : (text.trim().split('\n')[0] ?? '').slice(0, NAME_LENGTH);
}

/** The first of these elements that can be seen, or else the nearest thing around the first that can. */
export function locate(nodes: Element[]): { sighting: Sighting; target?: Element } {
  const elements = nodes.map(drawnFor);
  const seen = elements.find(canBeSeen);
  if (seen) return { sighting: { place: 'shown' }, target: seen };
  const hidden = elements.find((element) => !NEVER_DRAWN.has(element.localName));
  if (!hidden) {
    const element = elements[0]?.localName;
    return { sighting: element ? { place: 'unseen-element', element } : { place: 'absent' } };
  }
  const around = lineage(hidden).find(canBeSeen);
  const within = around ? nameOf(around) : '';
  return { sighting: { place: 'hidden', within }, target: within ? around : undefined };
}

export function reveal(nodes: Element[]): Sighting {
  const [first] = nodes;
  if (first && locate(nodes).sighting.place === 'hidden') {
    for (const box of lineage(first)) if (box instanceof HTMLDetailsElement) box.open = true;
  }
  const { sighting, target } = locate(nodes);
  if (target) flash(target);
  return sighting;
}
