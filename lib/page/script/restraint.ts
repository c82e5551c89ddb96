/** The tab's rules give a confined page this date, by which it is told from the same page in a tab of the user's. */
export const CONFINED_DATE = 'Sat, 03 Feb 2001 04:05:06 GMT';

const FAREWELLS = ['beforeunload', 'pagehide', 'unload', 'visibilitychange', 'freeze'];
const DESTINATION = Symbol.for('destination');

function isConfined(): boolean {
  try {
    return Date.parse(top?.document.lastModified ?? '') === Date.parse(CONFINED_DATE);
  } catch {
    // A frame of another origin than the page's, which a confined page cannot have.
    return false;
  }
}

/**
 * Runs before a confined page's own scripts, and stops what network rules cannot: a navigation would lose the page or
 * reach its service worker, and what a page sends as it unloads belongs to no tab any more.
 */
export function restrain(): void {
  if (!isConfined()) return;
  for (const type of FAREWELLS) addEventListener(type, (event) => event.stopImmediatePropagation(), true);
  globalThis.navigation?.addEventListener('navigate', (event) => {
    if (event.destination.sameDocument) return;
    event.preventDefault();
    if (event.downloadRequest === null) Reflect.set(globalThis, DESTINATION, event.destination.url);
  });
}

/** Where the page last tried to go. */
export const destination = (): string | undefined => Reflect.get(globalThis, DESTINATION);
