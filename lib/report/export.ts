import { ignoredUrls } from '../db/ignored';
import { RunContents } from '../db/run-contents';
import { observationsById, textsByPage } from '../db/run-details';
import { getRun } from '../db/runs';
import { t } from '../platform/i18n';
import type { Snapshot } from './build';
import type { ExportOptions } from './formats';
import { writeReport } from './write';

/** The report of a run as it stands now, in chunks. Results that come in meanwhile are not in it. */
export async function* exportRun(runId: number, options: ExportOptions): AsyncIterable<string> {
  const contents = new RunContents(runId);
  const [ignored] = await Promise.all([ignoredUrls(), contents.refresh()]);
  if (!contents.run) throw new Error(t('files_runGone'));
  const snapshot: Snapshot = {
    run: contents.run,
    links: contents.links,
    pages: [...contents.pages.values()],
    ignored,
    readTexts: (ids) => textsByPage(runId, ids),
    readObservations: (ids) => observationsById(runId, ids),
  };
  yield* writeReport(snapshot, options, t);
  // Chains and texts would be missing from the report of a run that was deleted meanwhile.
  if (!(await getRun(runId))) throw new Error(t('files_runGone'));
}
