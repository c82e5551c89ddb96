import * as v from 'valibot';
import { isWeb, parseAddress } from '../links/address';
import { settingsSchema } from '../settings/schema';
import { DURATION_EXPECTED, parseDuration } from './duration';

/** The name of the browser's bookmarks among the saved sites. */
export const BOOKMARKS = 'bookmarks';

/** What is watched: a saved site, by its id, or the browser's bookmarks. */
export type Subject = number | typeof BOOKMARKS;

export const MOST_CHECKS = 100;

export const sameName = (a: string, b: string): boolean => a.trim().toLowerCase() === b.trim().toLowerCase();

export const webAddress = v.pipe(
  v.string(),
  v.trim(),
  v.maxLength(8000),
  v.check((text) => isWeb(parseAddress(text)?.href ?? ''), 'Expected an http: or https: address'),
  v.check((text) => !parseAddress(text)?.password, 'Expected an address without a password'),
);

export const watchSchema = v.strictObject({
  /** Null is no schedule. */
  everyHours: v.optional(v.nullable(v.pipe(v.number(), v.minValue(1), v.maxValue(8760))), null),
  /** How long a link must have been failing to raise an alert. */
  warnAfter: v.optional(
    v.pipe(
      v.string(),
      v.check((text) => parseDuration(text) !== undefined, DURATION_EXPECTED),
    ),
    '3d',
  ),
  /** How many checks each link keeps. Null keeps them back to its last success. */
  keep: v.optional(v.nullable(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MOST_CHECKS))), null),
  /** Where the report is published. Alerts link to it. */
  reportUrl: v.optional(v.nullable(webAddress), null),
  /** Send a message after each scheduled run, also when there is no news. */
  force: v.optional(v.boolean(), false),
});

export const siteSchema = v.strictObject({
  name: v.pipe(
    v.string(),
    v.trim(),
    v.regex(/^\P{Cc}{1,100}$/u, 'Expected a name of 1 to 100 characters, on one line'),
    v.check((name) => !sameName(name, BOOKMARKS), 'This name stands for the bookmarks; choose another'),
  ),
  start: webAddress,
  /** Only what differs from the user's defaults. The prefix is one of them. */
  settings: v.optional(v.partial(settingsSchema), {}),
  watch: v.optional(watchSchema, {}),
});

export type Watch = v.InferOutput<typeof watchSchema>;
export type Site = v.InferOutput<typeof siteSchema>;
export type SiteInput = v.InferInput<typeof siteSchema>;

export interface SavedSite extends Site {
  id: number;
}
