// `npm start` serves the web app, and `npm start -s -- ARGS` runs `deduce ARGS`.
import { pathToFileURL } from 'node:url';
import { build, CLI } from './build.js';

await build('command');

const args = process.argv.slice(2);
process.argv = [process.execPath, CLI, ...(args.length > 0 ? args : ['web'])];
// npm runs scripts in the checkout's root, but paths in the arguments start from where the user stands.
process.chdir(process.env.INIT_CWD ?? '.');
await import(pathToFileURL(CLI).href);
