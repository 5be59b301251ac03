import { readdirSync } from 'node:fs';
import { defineConfig } from 'vite';
import { notices } from '../../scripts/notices.ts';

/** Each file of `src` is an entry: `src/core/sudoku.ts` is `deduce/core/sudoku`. */
const ENTRIES = readdirSync(new URL('src', import.meta.url), { recursive: true, encoding: 'utf8' })
  .map((file) => file.replaceAll('\\', '/'))
  .filter((file) => /(?<!\.test)\.ts$/.test(file));

// The libraries that we use are bundled in their builds for browsers, which run in Node too. So an install fetches only
// comlink, of which the caller must have the same copy.
export default defineConfig({
  plugins: [notices()],
  build: {
    target: 'es2023',
    minify: false,
    reportCompressedSize: false,
    lib: {
      entry: Object.fromEntries(ENTRIES.map((file) => [file.replace(/\.ts$/, ''), `src/${file}`])),
      formats: ['es'],
    },
    rolldownOptions: {
      external: ['comlink', 'node:worker_threads'],
      output: { chunkFileNames: 'chunks/[name]-[hash].js', topLevelVar: false },
    },
  },
});
