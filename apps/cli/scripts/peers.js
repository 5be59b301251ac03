// `npm run bench:peers [-- ARGS]` runs `deduce bench` beside the solvers from npm, and qqwing if it is installed.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));
const peers = ['sudoku-dlx', '@algorithm.ts/sudoku'].map(
  (name) => `${name}="${process.execPath}" "${here('npm-peer.js')}" ${name}`,
);
if (spawnSync('qqwing', ['--version']).error === undefined)
  peers.push('qqwing=qqwing --solve --count-solutions --one-line');
else console.error('qqwing is not installed, so it is left out.');

const args = ['bench', '--only', 'solve', ...peers.flatMap((peer) => ['--peer', peer]), ...process.argv.slice(2)];
process.exitCode =
  spawnSync(process.execPath, [here('../../../scripts/start.js'), ...args], { stdio: 'inherit' }).status ?? 2;
