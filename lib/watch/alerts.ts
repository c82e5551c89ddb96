import { editHistories } from '../db/histories';
import { RunContents } from '../db/run-contents';
import { getWatched, updateProgress } from '../db/watched';
import type { Link } from '../model/link';
import { t } from '../platform/i18n';
import { notify } from '../platform/notifications';
import { alertText } from './alert-text';
import type { Alert } from './commands';
import { parseDuration } from './duration';
import { type Channel, isOverdue } from './history';
import { runRoute } from './labels';
import { problemsAmong } from './problems';
import { alertChannels } from './secrets';
import { parsed } from './sites-file';
import type { Watched } from './watched';
import { type Channels, channelsSchema, type Message, postWebhook } from './webhook';

/** What a channel has yet to tell after a run that is in the history. A forced alert tells of every problem. */
export async function dueAlert(
  watched: Watched,
  runId: number,
  channel: Channel,
  force: boolean,
): Promise<Alert | null> {
  const contents = new RunContents(runId);
  await contents.refresh();
  const { run, links, pages } = contents;
  if (!run) return null;
  const problems = await problemsAmong(links, watched.id);
  const warnAfter = parseDuration(watched.watch.warnAfter) ?? 0;
  const untold = problems.filter(({ history }) => isOverdue(history, warnAfter) && !history.told?.includes(channel));
  const forced = force || watched.watch.force;
  const failure = run.reason !== null && (forced || !watched.progress.toldFailure.includes(channel));
  if (!forced && !failure && untold.length === 0) return null;

  const places = [...pages.values()];
  const placeOf = ({ id }: Link): string | undefined => places.find((page) => page.links.includes(id))?.url;
  return {
    ...alertText({ watched, run, failing: forced ? problems : untold, failure, start: links[0], placeOf }),
    receipt: { about: watched.id, urls: untold.map(({ link }) => link.url), failure },
  };
}

const adding = (channels: Channel[] | undefined, channel: Channel): Channel[] => [...new Set(channels).add(channel)];

/** Only a delivered alert is marked, so one that failed is part of the next. */
export async function markTold({ receipt: { about, urls, failure } }: Alert, channel: Channel): Promise<void> {
  const watched = await getWatched(about);
  if (!watched) return;
  if (failure) await updateProgress(about, { toldFailure: adding(watched.progress.toldFailure, channel) });
  await editHistories(about, urls, (histories, urlsInPart) => {
    for (const history of urlsInPart.map((url) => histories.get(url)))
      if (history?.failingSince !== undefined) history.told = adding(history.told, channel);
  });
}

type Send = (message: Message) => Promise<void>;

/** The channels that the user has switched on. A notification leads to the route. */
function senders({ notification, webhook, webhookForm }: Channels, route: string): Map<Channel, Send> {
  const found = new Map<Channel, Send>();
  if (notification) found.set('notification', ({ subject, text }) => notify(route, subject, text));
  if (webhook) found.set('webhook', (message) => postWebhook(webhook, webhookForm, message));
  return found;
}

export async function sendAlerts(watched: Watched, runId: number): Promise<void> {
  let error: string | undefined;
  for (const [channel, send] of senders(await alertChannels(), runRoute(watched, runId))) {
    const alert = await dueAlert(watched, runId, channel, false);
    if (!alert) continue;
    try {
      await send(alert);
      await markTold(alert, channel);
    } catch (cause) {
      error = (cause as Error).message;
    }
  }
  await updateProgress(watched.id, { alertFor: undefined, error });
}

export async function sendTestAlert(channels: Channels): Promise<void> {
  const message = { subject: t('watch_testSubject'), text: t('watch_testText') };
  await Promise.all([...senders(parsed(channelsSchema, channels), '/settings').values()].map((send) => send(message)));
}
