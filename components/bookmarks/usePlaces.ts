import { useEffect, useState } from 'preact/hooks';
import { type Places, placesOf } from '../../lib/bookmarks/tree';
import { browserTree, onBookmarksChanged } from '../../lib/platform/bookmarks';
import { showError } from '../ui/toast';

/** A clean-up makes thousands of changes in a row; the tree is read when they stop. */
const QUIET_MS = 100;

/** The browser's bookmarks, kept current. */
export function usePlaces(): Places | undefined {
  const [places, setPlaces] = useState<Places>();
  useEffect(() => {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const read = (): void => void browserTree.read().then((top) => setPlaces(placesOf(top)), showError);
    const stop = onBookmarksChanged(() => {
      clearTimeout(timer);
      timer = setTimeout(read, QUIET_MS);
    });
    read();
    return () => {
      clearTimeout(timer);
      stop();
    };
  }, []);
  return places;
}
