import { existsSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { basename, join } from 'node:path';
import { ensureBuild, ensurePackages } from './setup.js';

/**
 * When npm installs globally from a git address, it links the package's place to its temporary clone, unpacks through
 * that link and then deletes the clone. With a folder in the link's place, the package stays.
 */
function detachTemporaryClone() {
  const { npm_config_global_prefix: prefix = '', npm_package_name: name = '' } = process.env;
  const place = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules', name);
  const clone = realpathSync('.');
  if (!basename(clone).startsWith('git-clone') || !existsSync(place) || realpathSync(place) !== clone) return;
  unlinkSync(place);
  mkdirSync(place);
}

ensurePackages();
ensureBuild();
detachTemporaryClone();
