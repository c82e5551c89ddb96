/** A form's fields hide its own properties of the same name, so a form is read through the prototype. */
export const attributeOf = (element: Element, name: string): string | undefined =>
  Element.prototype.getAttribute.call(element, name) ?? undefined;

/** The parent as the page is drawn: through slots, and out of shadow roots. */
function parentOf(element: Element): Element | undefined {
  const parent = element.assignedSlot ?? Reflect.get(Node.prototype, 'parentNode', element);
  if (parent instanceof ShadowRoot) return parent.host;
  return parent instanceof Element ? parent : undefined;
}

/** The element and all that are around it, innermost first. */
export function lineage(element: Element): Element[] {
  const line: Element[] = [];
  for (let current: Element | undefined = element; current; current = parentOf(current)) line.push(current);
  return line;
}

/** The element that is drawn for one that has no box of its own. */
export function drawnFor(element: Element): Element {
  const parent = element.parentElement;
  switch (element.localName) {
    case 'area': {
      const name = CSS.escape(element.closest('map')?.name ?? '');
      return (element.getRootNode() as ParentNode).querySelector(`img[usemap="#${name}"]`) ?? element;
    }
    case 'source':
    case 'track':
      return (parent?.localName === 'picture' ? parent.querySelector('img') : parent) ?? element;
    default:
      return element;
  }
}

const hasArea = ({ width, height }: DOMRect): boolean => width > 0 && height > 0;

/** One rectangle a line. A link around floated or positioned content has none, and takes its content's. */
export function rectanglesOf(element: Element): DOMRect[] {
  if (!element.checkVisibility({ visibilityProperty: true, opacityProperty: true })) return [];
  const own = [...element.getClientRects()].filter(hasArea);
  if (own.length > 0) return own;
  const content = new Range();
  content.selectNodeContents(element);
  return [content.getBoundingClientRect()].filter(hasArea);
}
