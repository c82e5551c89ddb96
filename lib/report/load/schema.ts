import * as v from 'valibot';
import { ELEMENTS } from '../../model/element';
import type { ActionSign } from '../../model/found';
import type { RunKind, RunReason, RunState } from '../../model/run';
import { REASONS, VERDICTS, verdictOf } from '../../model/verdict';
import { settingsSchema } from '../../settings/schema';
import { NOTE_NAMES } from '../notes';

/** A list of every member of a union: the compiler refuses one that is missing. */
const oneOf = <T extends string>(members: Record<T, 1>): v.PicklistSchema<T[], undefined> =>
  v.picklist(Object.keys(members) as T[]);

const amount = v.pipe(v.number(), v.finite(), v.minValue(0));
const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const status = v.pipe(v.number(), v.integer(), v.minValue(-1), v.maxValue(999));
const time = v.pipe(v.string(), v.transform(Date.parse), v.number('Expected a date such as 2026-01-31T12:00:00Z'));
const element = v.picklist(ELEMENTS, 'Expected the name of an element, such as "a"');

export const runSchema = v.object({
  kind: oneOf<RunKind>({ page: 1, crawl: 1, bookmarks: 1, check: 1 }),
  state: oneOf<RunState>({ running: 1, paused: 1, stopped: 1, done: 1 }),
  reason: v.nullish(
    oneOf<RunReason>({
      'signed-out': 1,
      offline: 1,
      'no-host-access': 1,
      'storage-failed': 1,
      'start-failed': 1,
      'internal-error': 1,
    }),
    null,
  ),
  durationMs: amount,
  title: v.optional(v.string()),
  origin: v.optional(v.pipe(v.string(), v.url())),
  startedAt: v.optional(time),
  depth: v.optional(whole, 0),
  // A file does not get to say where cookies go or what passes the guard.
  settings: v.optional(v.object(v.omit(settingsSchema, ['allow', 'loginSites']).entries), {}),
});

export const pageSchema = v.object({ url: v.string(), title: v.optional(v.string(), '') });

const hopSchema = v.object({
  url: v.string(),
  status,
  statusText: v.string(),
  redirected: v.boolean(),
  headers: v.record(v.string(), v.string()),
});

const originSchema = v.pipe(
  v.object({
    page: v.optional(v.string()),
    text: v.optional(v.string()),
    element: v.optional(element, 'bookmark'),
    folder: v.optional(v.string()),
    title: v.optional(v.string()),
  }),
  v.check(({ page, folder }) => (page ?? folder) !== undefined, 'Expected "page" or "folder"'),
);

export const linkSchema = v.pipe(
  v.object({
    url: v.string(),
    verdict: v.picklist(VERDICTS),
    reason: v.picklist(REASONS, (issue) => `${issue.received} is not a reason that this version knows`),
    chain: v.pipe(v.array(hopSchema), v.maxLength(100)),
    origins: v.array(originSchema),
    replacement: v.optional(v.string()),
    removable: v.optional(v.boolean(), false),
    notes: v.optional(v.array(v.picklist(NOTE_NAMES)), []),
    action: v.optional(
      oneOf<ActionSign>({ 'sign-out': 1, token: 1, verb: 1, admin: 1, 'one-time': 1, text: 1, markup: 1 }),
    ),
    status: v.optional(status),
    finalUrl: v.optional(v.string()),
    internal: v.optional(v.boolean(), false),
    depth: v.optional(whole, 0),
    elements: v.optional(v.array(element)),
    ms: v.optional(amount, 0),
    hopMs: v.optional(v.array(amount), []),
    checkedAt: v.optional(time),
  }),
  v.forward(
    v.check(({ verdict, reason }) => verdictOf(reason) === verdict, 'It does not go with the reason'),
    ['verdict'],
  ),
);

export type SavedRun = v.InferOutput<typeof runSchema>;
export type SavedLink = v.InferOutput<typeof linkSchema>;

const MESSAGE_LENGTH = 200;

/** Throws an error that names the field of the first bad value. */
export function parseField<Schema extends v.GenericSchema>(
  path: string,
  schema: Schema,
  value: unknown,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const message = issue.input === undefined ? 'It is missing' : issue.message.slice(0, MESSAGE_LENGTH);
  throw new Error(`${[path, v.getDotPath(issue)].filter(Boolean).join('.')}: ${message}.`);
}
