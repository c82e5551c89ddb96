import { DAY, HOUR, MINUTE } from './duration';
import type { Watched } from './watched';

/** The time of day moves on by 90 minutes a day, so that a nightly maintenance window is not hit again and again. */
const DRIFT = 1 / 16;

/** Lets the network come up after the browser starts, and lets the command line hold the schedules. */
const WARM_UP = MINUTE;

/** After a restart everything may be due together, while the user wants to browse. */
const MOST_AT_ONCE = 3;

/** Undefined without a schedule. */
export function dueAt({ watch, progress }: Watched): number | undefined {
  if (watch.everyHours === null) return undefined;
  const period = watch.everyHours * HOUR;
  return progress.countsFrom + period + Math.min(period, DAY) * DRIFT;
}

export interface BrowserSession {
  startedAt: number;
  /** The command line drives this browser. */
  held?: true;
}

export interface Surroundings {
  now(): number;
  session(): Promise<BrowserSession>;
  watched(): Promise<Watched[]>;
  /** How many scheduled runs are going. */
  running(): Promise<number>;
  /** Moves `countsFrom` to now, whether or not a run starts. */
  start(watched: Watched): Promise<void>;
  /** Undefined clears the alarm. */
  setAlarm(when: number | undefined): Promise<void>;
}

/** Starts what is due, once however many runs were missed, and sets the alarm for what is due next. */
export async function keepSchedules({ now, session, watched, running, start, setAlarm }: Surroundings): Promise<void> {
  const { startedAt, held } = await session();
  if (held) return;
  const startsAt = (each: Watched): number => Math.max(dueAt(each) ?? Infinity, startedAt + WARM_UP);
  const moment = now();
  const due = (await watched()).filter((each) => startsAt(each) <= moment).sort((a, b) => startsAt(a) - startsAt(b));
  for (const each of due) if ((await running()) < MOST_AT_ONCE) await start(each);
  const next = Math.min(...(await watched()).map(startsAt).map((at) => (at > moment ? at : moment + MINUTE)));
  await setAlarm(Number.isFinite(next) ? next : undefined);
}
