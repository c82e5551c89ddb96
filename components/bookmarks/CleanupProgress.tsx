import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { isOpen } from '../../lib/bookmarks/journal';
import { journal } from '../../lib/db/bookmarks';
import { t } from '../../lib/platform/i18n';
import { Banner } from '../ui/Banner';
import { Button } from '../ui/Button';
import { plural } from '../ui/format';
import { useLive } from '../ui/useLive';
import { bookmarkCommands } from './cleanups';

/** Fewer changes are over before anybody could read a word. */
const WORTH_SHOWING = 50;

const openSteps = async (): Promise<number> =>
  (await journal.all()).flatMap(({ steps }) => steps.filter(isOpen)).length;

/** Tells of a clean-up or an undo that is under way, and wakes the background if it was stopped in the middle of one. */
export function CleanupProgress(): JSX.Element | null {
  const left = useLive(openSteps, []) ?? 0;
  const [stalled, setStalled] = useState(false);
  function finish(): void {
    setStalled(false);
    bookmarkCommands.finishCleanups().catch(() => setStalled(true));
  }
  useEffect(() => void (left > 0 && finish()), [left > 0]);

  if (left > 0 && stalled) {
    const action = (
      <Button small variant="primary" onClick={finish}>
        {t('bookmarks_finish')}
      </Button>
    );
    return (
      <Banner tone="warning" actions={action}>
        {t('bookmarks_stalled')}
      </Banner>
    );
  }
  return left < WORTH_SHOWING ? null : <Banner>{plural('bookmarks_working', left)}</Banner>;
}
