/** Tells a confined page from the same page in a tab of the user's. The page's own scripts never see it. */
export const CONFINED = '#linksweep-second-look';

const FAREWELLS = ['beforeunload', 'pagehide', 'unload', 'visibilitychange', 'freeze'];
const DESTINATION = Symbol.for('destination');

function isConfined(): boolean {
  if (window === top) return location.hash === CONFINED;
  try {
    return top?.performance.getEntriesByType('navigation')[0]?.name.endsWith(CONFINED) === true;
  } catch {
    // A frame of another origin than the page's, which a confined page cannot have.
    return false;
  }
}

/** What a service worker answers or sends, a tab's rules do not see. */
export const isUnderWorker = (): boolean => Boolean(navigator.serviceWorker?.controller);

/**
 * Runs before a confined page's own scripts, and stops what network rules cannot: a navigation would lose the page,
 * and what a page sends as it unloads belongs to no tab any more. A page under a service worker does not run at all.
 */
export function restrain(): void {
  if (!isConfined()) return;
  if (isUnderWorker()) {
    window.stop();
    return;
  }
  if (window === top) history.replaceState(null, '', location.href.replace(CONFINED, ''));
  for (const type of FAREWELLS) addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  globalThis.navigation?.addEventListener('navigate', (event) => {
    if (event.destination.sameDocument) return;
    event.preventDefault();
    if (event.downloadRequest === null) Reflect.set(globalThis, DESTINATION, event.destination.url);
  });
}

/** Where the page last tried to go. */
export const destination = (): string | undefined => Reflect.get(globalThis, DESTINATION);
