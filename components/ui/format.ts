import type { MessageKey } from '../../lib/model/message';
import { t } from '../../lib/platform/i18n';

type Stem<Key> = Key extends `${infer Name}_other` ? Name : never;

/** The message `KEY_one` or `KEY_other`, with the count as `$1`. */
export const plural = (key: Stem<MessageKey>, count: number, ...values: (string | number)[]): string =>
  t(`${key}_${count === 1 ? 'one' : 'other'}` as MessageKey, count, ...values);

const dateTime = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
const date = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium' });
const relative = new Intl.RelativeTimeFormat('en', { numeric: 'auto' });

export const formatTime = (at: number): string => dateTime.format(at);

export const formatDate = (at: number): string => date.format(at);

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** "5 minutes ago", or "in 3 hours". */
export function formatAgo(at: number, now = Date.now()): string {
  const span = at - now;
  const size = Math.abs(span);
  if (size < MINUTE) return t(span > SECOND ? 'ui_soon' : 'ui_justNow');
  if (size < HOUR) return relative.format(Math.trunc(span / MINUTE), 'minute');
  if (size < DAY) return relative.format(Math.trunc(span / HOUR), 'hour');
  return size < 30 * DAY ? relative.format(Math.trunc(span / DAY), 'day') : formatDate(at);
}

/** "85 ms", "1.4 s", "3 min 20 s", "2 h 5 min". */
export function formatDuration(ms: number): string {
  if (ms < SECOND) return t('ui_milliseconds', Math.round(ms));
  if (ms < MINUTE) return t('ui_seconds', ms < 10 * SECOND ? Math.round(ms / 100) / 10 : Math.floor(ms / SECOND));
  if (ms < HOUR) return t('ui_minutes', Math.floor(ms / MINUTE), Math.floor((ms % MINUTE) / SECOND));
  return t('ui_hours', Math.floor(ms / HOUR), Math.floor((ms % HOUR) / MINUTE));
}
