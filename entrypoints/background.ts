import { defineBackground } from 'wxt/utils/define-background';
import { serveBookmarks } from '../lib/bookmarks/serve';
import { servePages } from '../lib/page/serve';
import { serveRuns } from '../lib/scan/serve';
import { serveWatch } from '../lib/watch/serve';

export default defineBackground((): void => {
  const runs = serveRuns();
  servePages(runs);
  serveBookmarks(runs);
  serveWatch(runs);
});
