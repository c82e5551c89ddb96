import { ensureBuild, ensurePackages } from './setup.js';

ensurePackages();
ensureBuild();
