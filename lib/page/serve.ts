import type { Runs } from '../scan/commands';

export function servePages(_runs: Runs): void {}
