// Builds the command and the library when the checkout is packed, or installed from a git URL.
import { lstatSync, mkdirSync, readFileSync, realpathSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './build.js';
import { ROOT } from './workspace.js';

/**
 * For `npm install -g git+URL`, npm links the global folder to its temporary clone, unpacks the package through
 * that link, and deletes the clone. With a real folder in place of the link, the package stays.
 */
function replaceLinkToTemporaryClone() {
  const prefix = process.env.npm_config_global_prefix;
  if (prefix === undefined) return;
  const installed = join(prefix, process.platform === 'win32' ? '' : 'lib', 'node_modules/deduce');
  if (!lstatSync(installed, { throwIfNoEntry: false })?.isSymbolicLink()) return;
  if (realpathSync(installed) !== realpathSync(ROOT)) return;
  unlinkSync(installed);
  mkdirSync(installed);
}

/** A built package needs no `prepare`, and npm would warn of it as an install script. `prepack` drops it too. */
function dropPrepare() {
  const path = join(ROOT, 'package.json');
  const manifest = JSON.parse(readFileSync(path, 'utf8'));
  delete manifest.scripts.prepare;
  writeFileSync(path, JSON.stringify(manifest, undefined, 2));
}

// Every `pnpm install` runs `prepare`, the one that `build` starts included.
const isPnpmInstall =
  process.env.npm_lifecycle_event === 'prepare' && process.env.npm_config_user_agent?.startsWith('pnpm/');

if (!isPnpmInstall) {
  await build('command', 'library');
  if (/[\\/]git-clone[^\\/]*[\\/]?$/.test(ROOT)) {
    replaceLinkToTemporaryClone();
    dropPrepare();
  }
}
