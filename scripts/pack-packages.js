// Packs each `@deduce/*` package, into the folder that is the argument or else into the one where the user stands.
import { resolve } from 'node:path';
import { build } from './build.js';
import { pnpm } from './workspace.js';

const folder = resolve(process.env.INIT_CWD ?? '.', process.argv[2] ?? '.');
await build('library');
pnpm(['--filter=./packages/*', 'pack', '--pack-destination', folder, '--loglevel=error']);
