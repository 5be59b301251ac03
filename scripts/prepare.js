// Builds the command and the library when the checkout is packed, or installed from a git URL.
import { lstatSync, mkdirSync, realpathSync, unlinkSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './build.js';
import { ROOT } from './workspace.js';

/**
 * For `npm install -g git+URL`, npm links the global folder to its temporary clone, unpacks the package through
 * that link, and deletes the clone. With a real folder in place of the link, the package stays.
 */
function replaceLinkToTemporaryClone() {
  const prefix = process.env.npm_config_global_prefix;
  if (prefix === undefined || !/[\\/]git-clone[^\\/]*[\\/]?$/.test(ROOT)) return;
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/deduce');
  if (!lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (realpathSync(installed) !== realpathSync(ROOT)) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

// Every `pnpm install` runs `prepare`, the one that `build` starts included. pnpm builds a package in `prepack`.
const isPnpmInstall =
  process.env.npm_lifecycle_event === 'prepare' && process.env.npm_config_user_agent?.startsWith('pnpm/');

if (!isPnpmInstall) {
  await build('command', 'library');
  replaceLinkToTemporaryClone();
}
