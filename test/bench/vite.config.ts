import { defineConfig } from 'vite';

// Node 20 has no `using`.
export default defineConfig({ oxc: { target: 'node20' } });
