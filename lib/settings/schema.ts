import * as v from 'valibot';
import { ruleSchema } from './rule';

const whole = (min: number, max: number) => v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
const seconds = (min: number, max: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(max));
const address = v.pipe(v.string(), v.url(), v.regex(/^https?:\/\//i, 'Expected an http: or https: address'));

/** Everything that steers a run. The options page, the flags and saved sites all come from this. */
export const settingsSchema = v.strictObject({
  /** Null is no limit. */
  depth: v.optional(v.nullable(whole(0, 100_000)), null),
  pageLimit: v.optional(v.nullable(whole(1, 10_000_000)), null),
  /** Addresses that start with this are internal. Null is the start's origin. */
  prefix: v.optional(v.nullable(address), null),
  /** False stays under the start's folder. */
  goUp: v.optional(v.boolean(), true),
  /** False leaves other sites' links pending. */
  external: v.optional(v.boolean(), true),
  /** How many steps beyond the site pages are still parsed. */
  externalDepth: v.optional(whole(0, 10), 0),
  /** Obey the site's own robots.txt. */
  robots: v.optional(v.boolean(), false),
  sitemap: v.optional(v.boolean(), false),
  parse: v.optional(v.array(v.picklist(['html', 'css', 'xml'])), ['html', 'css']),
  schemes: v.optional(v.array(v.picklist(['http', 'https', 'file'])), ['http', 'https', 'file']),
  /** Open the site's pages in a real tab. */
  render: v.optional(v.boolean(), false),
  /** Also ask for the site's addresses without cookies. */
  visitorView: v.optional(v.boolean(), false),

  skip: v.optional(v.array(ruleSchema), []),
  /** Addresses that may pass the action guard; `*` stands for any text. */
  allow: v.optional(v.array(v.pipe(v.string(), v.nonEmpty())), []),

  concurrency: v.optional(whole(1, 1000), 200),
  /** Null is the polite default. */
  perHost: v.optional(v.nullable(whole(1, 1000)), null),
  /** Seconds between two requests to a host. */
  delay: v.optional(seconds(0, 600), 0),
  timeout: v.optional(seconds(0.1, 600), 30),
  retries: v.optional(whole(0, 10), 2),
  /** HEAD is tried first for files, where it saves a download. */
  method: v.optional(v.picklist(['head', 'get']), 'head'),
  userAgent: v.optional(v.nullable(v.pipe(v.string(), v.regex(/^[ -~]+$/, 'Expected one line of ASCII'))), null),
  followInternal: v.optional(v.boolean(), true),
  followExternal: v.optional(v.boolean(), true),
  login: v.optional(v.boolean(), true),
  /** Origins of other sites that may have the user's cookies. */
  loginSites: v.optional(v.array(address), []),

  /** Note http: links whose https: twin works. */
  httpsNotes: v.optional(v.boolean(), false),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export const defaultSettings = (): Settings => v.parse(settingsSchema, {});

/** Fills in the defaults. Throws an error that names the field of the first bad value. */
export function parseSettings(input: unknown): Settings {
  const result = v.safeParse(settingsSchema, input);
  if (result.success) return result.output;
  const [issue] = result.issues;
  throw new Error(`${v.getDotPath(issue) ?? 'settings'}: ${issue.message}`);
}
