import type { Runs } from '../scan/commands';

export function serveWatch(_runs: Runs): void {}
