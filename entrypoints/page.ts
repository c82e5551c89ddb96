import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { frameCommands } from '../lib/page/script/commands';
import { serveInFrame } from '../lib/platform/frames';

export default defineUnlistedScript((): void => serveInFrame(frameCommands()));
