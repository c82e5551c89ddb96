import type { Run } from '../model/run';
import { FORMATS, type Format } from './formats';

/** Such as `linksweep-example.com-2026-01-31.html`. */
export function reportFileName({ kind, origin, startedAt }: Run, format: Format): string {
  const subject = URL.parse(origin ?? '')?.hostname.replace(/[^\w.-]/g, '') || kind;
  return `linksweep-${subject}-${new Date(startedAt).toLocaleDateString('sv')}.${FORMATS[format].extension}`;
}
