import type { StoredValue } from '../model/stored-value';
import type { Passwords, Secrets } from '../scan/credentials';
import { stored } from './storage';

const onDisk = (runId: number): StoredValue<Secrets> => stored(`secrets:run:${runId}`);
const inMemory = (runId: number): StoredValue<Secrets> => stored(`secrets:run:${runId}`, 'session');

/** On disk while a run may have to go on after a restart. */
export const secretsOf = (runId: number): StoredValue<Secrets> => ({
  get: async () => (await onDisk(runId).get()) ?? inMemory(runId).get(),
  set: onDisk(runId).set,
  remove: async () => void (await Promise.all([onDisk(runId).remove(), inMemory(runId).remove()])),
});

/** A run that has ended keeps its secrets for rechecks, until the browser closes. */
export async function retireSecrets(runId: number): Promise<void> {
  const secrets = await onDisk(runId).get();
  if (!secrets) return;
  await inMemory(runId).set(secrets);
  await onDisk(runId).remove();
}

export const passwordsOf = (runId: number): StoredValue<Passwords> => stored(`passwords:${runId}`, 'session');
