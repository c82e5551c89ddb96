const XHTML = 'http://www.w3.org/1999/xhtml';

/** Styles are set through the object model, which no content security policy restricts. */
export function styled(style: string, text = ''): HTMLElement {
  const element = document.createElementNS(XHTML, 'div') as HTMLElement;
  element.style.cssText = style;
  element.textContent = text;
  return element;
}

let host: HTMLElement | undefined;
let layer: HTMLElement | undefined;

/**
 * Where everything of ours is drawn: a point at the document's corner, in the top layer, inside a closed shadow root.
 * The page's own elements are never touched, so nothing shifts, and its scripts and styles see one empty element.
 */
export function overlay(): HTMLElement {
  if (!host || !layer) {
    host = styled('all: initial !important; display: contents !important');
    layer = styled(
      'all: initial; position: absolute; top: 0; left: 0; direction: ltr; pointer-events: none; overflow-anchor: none',
    );
    layer.popover = 'manual';
    host.attachShadow({ mode: 'closed' }).append(layer);
  }
  if (!host.isConnected) {
    document.documentElement.append(host);
    layer.showPopover();
  }
  return layer;
}

/** Takes a part off the overlay, and the overlay off the page with the last. */
export function withdraw(part: HTMLElement): void {
  part.remove();
  if (!layer?.firstChild) host?.remove();
}

export const PANEL = `position: fixed; box-sizing: border-box; width: max-content; max-width: min(380px, 100vw - 16px);
  padding: 8px 12px; border: 1px solid #57606a; border-radius: 8px; background: #1f2328; color: #fff;
  font: 13px/1.45 system-ui, sans-serif; overflow-wrap: anywhere; box-shadow: 0 4px 16px #0005;`;

const TOAST_MS = 7000;
let toast: { element: HTMLElement; timer: ReturnType<typeof setTimeout> } | undefined;

/** Shows a sentence in a corner for a while. */
export function say(text: string): void {
  const element = toast?.element ?? styled(`${PANEL} top: 12px; right: 12px`);
  element.role = 'status';
  overlay().append(element);
  element.textContent = text;
  clearTimeout(toast?.timer);
  toast = { element, timer: setTimeout(() => withdraw(element), TOAST_MS) };
}
