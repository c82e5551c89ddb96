import * as v from 'valibot';
import { webAddress } from './site';

export const channelsSchema = v.strictObject({
  notification: v.optional(v.boolean(), true),
  /** Whoever knows this address can post there, so it stays out of the database and of exports. */
  webhook: v.optional(v.nullable(webAddress), null),
  webhookForm: v.optional(v.picklist(['slack', 'ntfy']), 'slack'),
});

export type Channels = v.InferOutput<typeof channelsSchema>;

export interface Message {
  subject: string;
  /** Plain text. */
  text: string;
}

const TIMEOUT_MS = 15_000;
/** ntfy turns a body of 4,096 bytes or more into an attachment. */
const NTFY_BYTES = 4000;

/** Without this, a checked page could write `<!channel>` and call everyone. */
const slackEscaped = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');

function slackPost(address: string, { subject, text }: Message): [string, RequestInit] {
  const body = { text: slackEscaped(`${subject}\n\n${text}`), mrkdwn: false, unfurl_links: false, unfurl_media: false };
  return [address, { headers: { 'content-type': 'application/json' }, body: JSON.stringify(body) }];
}

/** The title goes in the query, since a header cannot hold every character. */
function ntfyPost(address: string, { subject, text }: Message): [string, RequestInit] {
  const url = new URL(address);
  url.searchParams.set('title', subject);
  const { read } = new TextEncoder().encodeInto(text, new Uint8Array(NTFY_BYTES));
  return [url.href, { body: read < text.length ? `${text.slice(0, read)}…` : text }];
}

/** Rejects unless the service took the message. The error never holds the address. */
export async function postWebhook(address: string, form: Channels['webhookForm'], message: Message): Promise<void> {
  const [url, init] = (form === 'slack' ? slackPost : ntfyPost)(address, message);
  const response = await fetch(url, {
    ...init,
    method: 'POST',
    credentials: 'omit',
    // A redirect would turn the POST into a GET, which succeeds and delivers nothing.
    redirect: 'error',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(() => undefined);
  if (!response) throw new Error('The webhook could not be reached, or it redirects.');
  if (!response.ok) throw new Error(`The webhook answered with status ${response.status}.`);
}
