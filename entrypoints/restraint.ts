import { defineUnlistedScript } from 'wxt/utils/define-unlisted-script';
import { restrain } from '../lib/page/script/restraint';

export default defineUnlistedScript(restrain);
