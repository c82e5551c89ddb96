import type { Link, Page, PageWithTexts } from '../model/link';
import type { Observation } from '../model/observation';
import type { Run } from '../model/run';

/** All that changed since the last commit. Pages and observations are new, and their ids run on without a gap. */
export interface Batch {
  links: Link[];
  /** Every link of the run, to be stored in place of all earlier states. */
  allLinks?: Link[];
  pages: PageWithTexts[];
  observations: Observation[];
  /** Ids of earlier observations that no longer count. */
  forgotten: number[];
}

/** What outlasts runs about a host. */
export interface HostMemory {
  host: string;
  mishandlesHead?: true;
  /** When its name first failed to resolve, with no answer since. */
  vanishedAt?: number;
}

export interface RunStore {
  create(run: Omit<Run, 'id'>): Promise<number>;
  get(runId: number): Promise<Run | undefined>;
  /** Writes the run and a batch together or not at all. `run.batches` counts that batch. */
  commit(run: Run, batch?: Batch): Promise<void>;
  /** Links by id, and the latest reading of each page. */
  contents(runId: number): Promise<{ links: Link[]; pages: Page[] }>;
  /** Every observation in order, and whether it still counts. */
  replay(runId: number, take: (observation: Observation, counts: boolean) => void): Promise<void>;
  remove(runId: number): Promise<void>;
  hosts(): Promise<HostMemory[]>;
  remember(hosts: HostMemory[]): Promise<void>;
}
