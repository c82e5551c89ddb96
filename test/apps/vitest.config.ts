import { defineConfig } from 'vitest/config';

// These need applications that `npm test` does not install.
export default defineConfig({ test: { include: ['test/apps/*.test.ts'], testTimeout: 300_000, hookTimeout: 60_000 } });
