import { hostname } from 'node:os';
import type { Alert } from '../watch/commands';
import type { Flag, FlagValues } from './flags';
import { messageOf } from './terminal';

export const MAIL_FLAGS: Record<string, Flag> = {
  'mail-to': { value: 'ADDRESS', repeats: true, help: 'send the alert there, when there is one' },
  'mail-from': { value: 'ADDRESS', help: "the sender (linksweep@ and this machine's name)" },
  smtp: { value: 'SERVER', variable: 'LINKSWEEP_SMTP', help: 'HOST:PORT, or smtp[s]://USER:PASSWORD@HOST:PORT' },
  'force-mail': { help: 'send a message also when there is no news' },
};

export type Mailer = (alert: Alert) => Promise<void>;

const TIMEOUT_MS = 30_000;

function serverOf(text: string | undefined): URL {
  if (!text) throw new Error('--mail-to needs --smtp SERVER.');
  const url = URL.parse(text.includes('://') ? text : `smtp://${text}`);
  if (url?.hostname && /^smtps?:$/.test(url.protocol)) return url;
  throw new Error('--smtp takes HOST:PORT, or an smtp:// or smtps:// address.');
}

/** Undefined when no mail is wanted. */
export function mailerFrom(flags: FlagValues): Mailer | undefined {
  const to = flags.all('mail-to');
  const stray = flags.names().find((name) => name in MAIL_FLAGS);
  if (to.length === 0 && stray) throw new Error(`--${stray} needs --mail-to ADDRESS.`);
  if (to.length === 0) return undefined;
  const from = flags.text('mail-from') ?? `linksweep@${hostname()}`;
  const wrong = [from, ...to].find((address) => !/^\P{Cc}+@\P{Cc}+$/u.test(address));
  if (wrong) throw new Error(`"${wrong}" is not an e-mail address.`);
  const server = serverOf(flags.text('smtp'));
  const isLocal = ['localhost', '127.0.0.1', '[::1]'].includes(server.hostname);

  return async ({ subject, text }) => {
    const { createTransport } = await import('nodemailer');
    const transport = createTransport({
      host: server.hostname.replace(/^\[|\]$/g, ''),
      port: Number(server.port) || (server.protocol === 'smtp:' && !server.username ? 25 : undefined),
      secure: server.protocol === 'smtps:' || server.port === '465',
      auth: server.username
        ? { user: decodeURIComponent(server.username), pass: decodeURIComponent(server.password) }
        : undefined,
      // A password never crosses a network in the clear. This machine's own server seldom has a valid certificate.
      requireTLS: !isLocal && server.password !== '',
      ignoreTLS: isLocal,
      connectionTimeout: TIMEOUT_MS,
      socketTimeout: TIMEOUT_MS,
    });
    await transport.sendMail({ from, to, subject, text }).catch((error: unknown) => {
      throw new Error(`The alert was not sent through ${server.host}, and stays due. ${messageOf(error)}`);
    });
  };
}
