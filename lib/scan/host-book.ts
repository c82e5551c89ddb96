import type { HostMemory } from './store';

const VANISHED_MS = 3 * 24 * 60 * 60 * 1000;

/** What is remembered of hosts from run to run. */
export class HostBook {
  private readonly hosts: Map<string, HostMemory>;
  private readonly changed = new Set<HostMemory>();

  constructor(memories: HostMemory[]) {
    this.hosts = new Map(memories.map((memory) => [memory.host, memory]));
  }

  mishandlesHead(host: string): boolean {
    return this.hosts.get(host)?.mishandlesHead === true;
  }

  hasLongVanished(host: string, now: number): boolean {
    return now - (this.hosts.get(host)?.vanishedAt ?? now) >= VANISHED_MS;
  }

  noteBadHead(host: string): void {
    if (!this.mishandlesHead(host)) this.edit(host).mishandlesHead = true;
  }

  noteVanished(host: string, now: number): void {
    if (this.hosts.get(host)?.vanishedAt === undefined) this.edit(host).vanishedAt = now;
  }

  /** Its name resolved. */
  notePresent(host: string): void {
    if (this.hosts.get(host)?.vanishedAt !== undefined) this.edit(host).vanishedAt = undefined;
  }

  takeChanges(): HostMemory[] {
    const changes = [...this.changed];
    this.changed.clear();
    return changes;
  }

  private edit(host: string): HostMemory {
    const memory = this.hosts.get(host) ?? { host };
    this.hosts.set(host, memory);
    this.changed.add(memory);
    return memory;
  }
}
