import { lineage, rectanglesOf } from './dom';
import { boxStyle, LOOKS, SIGN_SIZE, signStyle } from './look';
import { overlay, styled, withdraw } from './overlay';

type Shown = keyof typeof LOOKS;

const MOVES = ['scroll', 'wheel', 'resize', 'load', 'transitionend', 'animationend', 'pointerover', 'focusin'];
const REST_MS = 80;
const COVER_BUDGET_MS = 25;

/** Whether a sticky header, a dialog or the like lies over an element's middle. */
function isCovered(element: Element): boolean {
  const [first] = rectanglesOf(element);
  const hit = first && document.elementFromPoint(first.x + first.width / 2, first.y + first.height / 2);
  if (!hit || hit === element) return false;
  const around = lineage(element);
  return lineage(hit).some((over) => !around.includes(over) && /fixed|sticky/.test(getComputedStyle(over).position));
}

/** Draws marks over the elements that are in view, and only those, so the work does not grow with the page. */
export class Painter {
  private readonly verdicts = new Map<Element, Shown>();
  private readonly inView = new Set<Element>();
  private readonly covered = new Set<Element>();
  private readonly sheet = styled('position: absolute; top: 0; left: 0');
  private readonly sight = new IntersectionObserver((entries) => {
    for (const { target, isIntersecting } of entries) this.inView[isIntersecting ? 'add' : 'delete'](target);
    this.schedule();
  });
  private frame = 0;
  private rest: ReturnType<typeof setTimeout> | undefined;
  private drawn = '';

  constructor(signal: AbortSignal) {
    this.sheet.ariaHidden = 'true';
    const changes = new MutationObserver(this.schedule);
    changes.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
    for (const type of MOVES) addEventListener(type, this.schedule, { capture: true, passive: true, signal });
    signal.addEventListener('abort', () => {
      changes.disconnect();
      this.sight.disconnect();
      cancelAnimationFrame(this.frame);
      clearTimeout(this.rest);
      withdraw(this.sheet);
    });
  }

  set(element: Element, verdict: Shown | undefined): void {
    if (verdict) {
      this.verdicts.set(element, verdict);
      this.sight.observe(element);
    } else {
      this.verdicts.delete(element);
    }
    this.schedule();
  }

  private readonly schedule = (): void => {
    if (this.verdicts.size === 0 && !this.drawn) return;
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      if (!this.draw()) return;
      clearTimeout(this.rest);
      this.rest = setTimeout(() => this.findCovered(), REST_MS);
    });
  };

  /** Hit tests are slow, so they wait until the page is at rest. */
  private findCovered(): void {
    const deadline = performance.now() + COVER_BUDGET_MS;
    this.covered.clear();
    for (const element of this.inView) {
      if (performance.now() > deadline) break;
      if (isCovered(element)) this.covered.add(element);
    }
    this.draw();
  }

  /** Whether anything moved. Boxes end at the window's edge, so that they never make the page scroll further. */
  private draw(): boolean {
    const layer = overlay();
    if (!this.sheet.isConnected) layer.prepend(this.sheet);
    const origin = layer.getBoundingClientRect();
    const { clientWidth, clientHeight } = document.scrollingElement ?? document.documentElement;
    const px = (length: number): string => `${Math.round(length / (layer.currentCSSZoom ?? 1))}px`;
    const at = (x: number, y: number): string => `left: ${px(x - origin.x)}; top: ${px(y - origin.y)};`;
    const parts: [style: string, text?: string][] = [];
    const signs: typeof parts = [];
    for (const element of this.inView) {
      const verdict = this.verdicts.get(element);
      if (!verdict || this.covered.has(element)) continue;
      const look = LOOKS[verdict];
      rectanglesOf(element).forEach(({ left, top, right, bottom }, line) => {
        const x = Math.max(left, 0);
        const [width, height] = [Math.min(right, clientWidth) - x, Math.min(bottom, clientHeight) - top];
        if (width <= 0 || height <= 0) return;
        parts.push([`${boxStyle(look)} ${at(x, top)} width: ${px(width)}; height: ${px(height)}`]);
        const signX = Math.min(x + width - SIGN_SIZE / 3, clientWidth - SIGN_SIZE);
        const signY = Math.min(Math.max(top - SIGN_SIZE * 0.7, origin.y), clientHeight - SIGN_SIZE);
        if (line === 0 && look.sign) signs.push([signStyle(look) + at(Math.max(signX, 0), signY), look.sign]);
      });
    }
    parts.push(...signs);
    const picture = `${origin.x} ${origin.y} ${parts.join()}`;
    if (picture === this.drawn) return false;
    this.drawn = picture;
    this.sheet.replaceChildren(...parts.map((part) => styled(...part)));
    return true;
  }
}
