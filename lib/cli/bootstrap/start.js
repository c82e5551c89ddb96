import { pathToFileURL } from 'node:url';
import { COMMAND_LINE, ensureBuild, ensureChromium, ensurePackages } from './setup.js';

const args = process.argv.slice(2);
if (args.length === 0) process.argv.push('demo');

ensurePackages();
if (!args.some((arg) => /^(--browser|--help|-h|--version)(=|$)/.test(arg))) ensureChromium();
ensureBuild();

// npm runs scripts in the project's folder, but the user's paths are meant from where they stand.
process.chdir(process.env.INIT_CWD ?? '.');
await import(pathToFileURL(COMMAND_LINE).href);
