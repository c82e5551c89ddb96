import { VERDICTS, verdictOf } from '../../model/verdict';
import { reasonAdvice, t } from '../../platform/i18n';
import type { LinkMark } from '../protocol';
import { outcomeText } from '../wording';
import type { Occurrence } from './collect';
import { attributeOf, drawnFor } from './dom';
import { overlay, PANEL, styled, withdraw } from './overlay';
import { Painter } from './painter';

const GAP = 8;
const URL_LENGTH = 160;

const rank = ([, reason]: LinkMark): number => VERDICTS.indexOf(verdictOf(reason));

const worstOf = (marks: Iterable<LinkMark>): LinkMark | undefined => [...marks].sort((a, b) => rank(a) - rank(b))[0];

/** Images, backgrounds and the like are marked only when something is amiss. */
function isWorthMarking({ link }: Occurrence, [, reason]: LinkMark): boolean {
  const verdict = verdictOf(reason);
  return verdict !== 'pending' && (link.element === 'a' || (verdict !== 'ok' && verdict !== 'skipped'));
}

/** The marks of one check in one frame, until the signal clears them. */
export class Marks {
  /** An element can stand for several addresses, as an image with a srcset does. */
  private readonly marks = new Map<EventTarget, Map<string, LinkMark>>();
  private readonly retargeted = new WeakSet<Element>();
  private readonly painter: Painter;
  private readonly tip = styled(PANEL);

  constructor(
    private readonly occurrences: Map<string, Occurrence[]>,
    signal: AbortSignal,
  ) {
    this.painter = new Painter(signal);
    this.tip.role = 'tooltip';
    const options = { capture: true, passive: true, signal };
    const hide = (): void => withdraw(this.tip);
    for (const type of ['pointerover', 'focusin']) addEventListener(type, (event) => this.explain(event), options);
    for (const type of ['pointerout', 'focusout', 'wheel']) addEventListener(type, hide, options);
    addEventListener('keydown', ({ key }) => key === 'Escape' && hide(), options);
    const retargets = new MutationObserver((changes) => {
      for (const { target, oldValue } of changes)
        if (attributeOf(target as Element, 'href') !== oldValue) this.drop(target as Element);
    });
    retargets.observe(document, { subtree: true, attributeFilter: ['href'], attributeOldValue: true });
    signal.addEventListener('abort', () => {
      hide();
      retargets.disconnect();
    });
  }

  /** Apps reuse an element for another link, to which its verdict does not apply. */
  private drop(element: Element): void {
    this.retargeted.add(element);
    this.marks.delete(element);
    this.painter.set(element, undefined);
  }

  apply(mark: LinkMark): void {
    const [url] = mark;
    for (const occurrence of this.occurrences.get(url) ?? []) {
      const element = drawnFor(occurrence.node);
      if (this.retargeted.has(element)) continue;
      const marks = this.marks.get(element) ?? new Map<string, LinkMark>();
      this.marks.set(element, marks);
      if (isWorthMarking(occurrence, mark)) marks.set(url, mark);
      else marks.delete(url);
      const verdict = verdictOf(worstOf(marks.values())?.[1] ?? 'not-checked');
      this.painter.set(element, verdict === 'pending' ? undefined : verdict);
    }
  }

  private explain(event: Event): void {
    if (!event.isTrusted) return;
    const marked = event.composedPath().find((target) => this.marks.get(target)?.size);
    const mark = marked && worstOf(this.marks.get(marked)?.values() ?? []);
    if (!mark) return;
    const [url, reason, status] = mark;
    this.tip.replaceChildren(
      styled('font-weight: 600', `${t(`verdict_${verdictOf(reason)}`)}: ${outcomeText(reason, status)}`),
      styled('', reasonAdvice(reason)),
      styled('margin-top: 4px; color: #c9d1d9; font-size: 12px', url.slice(0, URL_LENGTH)),
    );
    overlay().append(this.tip);
    const link = (marked as Element).getBoundingClientRect();
    const { width, height } = this.tip.getBoundingClientRect();
    const below = link.bottom + GAP + height < innerHeight;
    this.tip.style.left = `${Math.max(GAP, Math.min(link.left, innerWidth - width - 3 * GAP))}px`;
    this.tip.style.top = `${below ? link.bottom + GAP : Math.max(0, link.top - GAP - height)}px`;
  }
}
