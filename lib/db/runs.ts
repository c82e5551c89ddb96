import type { Run } from '../model/run';
import { database } from './database';

export const getRun = (runId: number): Promise<Run | undefined> => database.runs.get(runId);

/** Newest first. */
export const allRuns = (): Promise<Run[]> => database.runs.reverse().toArray();

export const runsInState = (state: Run['state']): Promise<Run[]> => database.runs.where({ state }).toArray();
