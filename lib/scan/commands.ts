import type { Link } from '../model/link';
import type { RecheckRequest, Run, RunRequest } from '../model/run';

/** What pages may ask of the background about runs. */
export interface RunCommands {
  /** Resolves to the run's id once its first links are stored. Rejects a bad address or setting. */
  startRun(request: RunRequest): Promise<number>;
  /** These resolve once the new state is stored. */
  pauseRun(runId: number): Promise<void>;
  stopRun(runId: number): Promise<void>;
  /** Also takes up a stopped run that has links left. */
  resumeRun(runId: number): Promise<void>;
  deleteRun(runId: number): Promise<void>;
  /** Sets the run going again until these links have a new verdict. */
  recheck(request: RecheckRequest): Promise<void>;
}

/** The engine as the rest of the background sees it. */
export interface Runs extends RunCommands {
  /** Hears of each commit, with the links that it changed. The last of a run has a state other than `running`. */
  onCommit(listener: (run: Run, changed: Link[]) => void | Promise<void>): void;
}
