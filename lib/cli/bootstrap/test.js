import { ensureChromium, ensureFirefox, ensurePackages, succeeds } from './setup.js';

ensurePackages();
ensureChromium();
ensureFirefox();

for (const script of ['lint', 'typecheck', 'build', 'build:firefox', 'test:unit', 'test:e2e']) {
  if (!succeeds(['npm', 'run', script], true)) process.exit(1);
}
