import { useEffect } from 'preact/hooks';

const PRODUCT = 'Linksweep';

/** Names the tab, and so its entry in the history. */
export function useTitle(title: string): void {
  useEffect(() => {
    document.title = `${title} · ${PRODUCT}`;
    return () => {
      document.title = PRODUCT;
    };
  }, [title]);
}
