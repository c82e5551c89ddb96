import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseAddress } from '../../lib/links/address';
import { withoutWww } from '../../lib/links/site';
import type { Run } from '../../lib/model/run';
import { t } from '../../lib/platform/i18n';
import type { Settings } from '../../lib/settings/schema';
import { watchedOf } from '../../lib/watch/subject';
import { isSame, TextField } from '../settings/TextField';
import { Button } from '../ui/Button';
import { Dialog } from '../ui/Dialog';
import { href, navigate } from '../ui/router';
import { messageOf, toast } from '../ui/toast';
import { useLive } from '../ui/useLive';
import { userDefaults, watchCommands } from './commands';

async function saveFrom(run: Run, name: string): Promise<void> {
  const defaults = await userDefaults();
  const own = Object.entries(run.settings).filter(([key, value]) => !isSame(value, defaults[key as keyof Settings]));
  const { id } = await watchCommands.saveSite({ name, start: run.title, settings: Object.fromEntries(own) });
  await watchCommands.adoptRun(name, run.id);
  toast(t('sites_saved'), { label: t('sites_setSchedule'), run: () => navigate(href(`/sites/${id}/edit`)) });
}

function NameDialog({ run, onClose }: { run: Run; onClose: () => void }): JSX.Element {
  const [name, setName] = useState(withoutWww(parseAddress(run.title)?.host ?? ''));
  const [error, setError] = useState<string>();
  const save = (): Promise<void> =>
    saveFrom(run, name).then(onClose, (cause) => setError(messageOf(cause).replace(/^name: /, '')));
  const submit = (
    <Button type="submit" variant="primary">
      {t('settings_save')}
    </Button>
  );
  return (
    <Dialog title={t('sites_saveSite')} actions={submit} onSubmit={save} onClose={onClose}>
      <p>{t('sites_saveHint')}</p>
      <TextField kind="text" label={t('sites_name')} value={name} error={error} onChange={setName} />
    </Dialog>
  );
}

/** Saves a crawl's site, or leads to the saved site that the crawl is of. */
export function SaveSiteButton({ run }: { run: Run }): JSX.Element | null {
  const [open, setOpen] = useState(false);
  const site = useLive(async () => (await watchedOf(run)) ?? null, [run.id]);
  if (run.kind !== 'crawl' || site === undefined) return null;
  return (
    <>
      <Button icon="globe" onClick={() => (site ? navigate(href(`/sites/${site.id}`)) : setOpen(true))}>
        {t(site ? 'sites_openSite' : 'sites_saveSite')}
      </Button>
      {open && !site && <NameDialog run={run} onClose={() => setOpen(false)} />}
    </>
  );
}
