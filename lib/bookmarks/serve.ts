import type { Runs } from '../scan/commands';

export function serveBookmarks(_runs: Runs): void {}
