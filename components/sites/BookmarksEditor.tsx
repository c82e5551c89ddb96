import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../../lib/platform/i18n';
import { watchSchema } from '../../lib/watch/site';
import type { Watched } from '../../lib/watch/watched';
import { errorsOf } from '../settings/errors';
import { Form } from '../settings/Form';
import { isSame } from '../settings/TextField';
import { Button } from '../ui/Button';
import { href, navigate } from '../ui/router';
import { watchCommands } from './commands';
import { WatchFields } from './WatchFields';

export function BookmarksEditor({ saved }: { saved: Watched }): JSX.Element {
  const [watch, setWatch] = useState(saved.watch);
  const leave = (): void => navigate(href(`/sites/${saved.id}`));
  return (
    <div class="screen narrow">
      <div class="stack tight">
        <h1>{t('sites_watchBookmarks')}</h1>
        <p class="muted">{t('sites_watchBookmarksHint')}</p>
      </div>
      <Form
        errors={errorsOf(watchSchema, watch)}
        unsaved={!isSame(watch, saved.watch)}
        onSave={() => watchCommands.watchBookmarks(watch).then(leave)}
        actions={<Button onClick={leave}>{t('ui_cancel')}</Button>}
      >
        {(errors) => <WatchFields watch={watch} errors={errors} onChange={setWatch} />}
      </Form>
    </div>
  );
}
