import { bridge } from '../../lib/cli/bridge/bridge';

Object.assign(globalThis, { bridge });
