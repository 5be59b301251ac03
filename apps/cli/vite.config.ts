import { chmodSync, cpSync, existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { defineConfig, type Plugin } from 'vite';
import { notices } from '../../scripts/notices.ts';
import { bytecodeFileOf, scriptOf } from './src/start/compiled.ts';

const WEB_APP = join(import.meta.dirname, '../web/dist');

/** Makes the output folder run wherever it is copied. */
function selfContained(): Plugin {
  return {
    name: 'self-contained',
    writeBundle({ dir = 'dist' }): void {
      chmodSync(join(dir, 'deduce.js'), 0o755);
      writeFileSync(join(dir, 'package.json'), '{ "type": "commonjs" }\n');
      if (existsSync(WEB_APP)) cpSync(WEB_APP, join(dir, 'web'), { recursive: true });
      else this.warn('apps/web is not built, so `deduce web` will have nothing to serve');
    },
  };
}

/** Little of a library of this many characters ever runs, and its bytecode would add megabytes to the install. */
const LARGE_LIBRARY = 250_000;

/** Compiles every function of each chunk ahead of time, for src/start/ to load. */
function bytecode(): Plugin {
  return {
    name: 'bytecode',
    writeBundle({ dir = 'dist' }, bundle): void {
      for (const chunk of Object.values(bundle)) {
        if (chunk.type !== 'chunk' || chunk.name === 'deduce') continue;
        if (chunk.code.length > LARGE_LIBRARY && chunk.moduleIds.some((id) => id.includes('node_modules'))) continue;
        const file = join(dir, chunk.fileName);
        setFlagsFromString('--no-lazy');
        const script = scriptOf(file);
        // Bytecode is accepted only under the flags that it was saved with.
        setFlagsFromString('--lazy');
        writeFileSync(bytecodeFileOf(file), script.createCachedData());
      }
    },
  };
}

export default defineConfig({
  plugins: [selfContained(), bytecode(), notices()],
  resolve: {
    alias: {
      // Under Node, fontkit's Unicode tables are read from a file. Those for browsers are a module, and can be bundled.
      '#binary-trie': './binaryTrie.browser.js',
      // Its entry for Node loads Node's whole module system, for configuration files that we do not have.
      'yargs-parser': 'yargs-parser/browser',
    },
  },
  // The pictures' codecs are inlined, as the fonts are.
  assetsInclude: ['**/*.wasm'],
  ssr: { noExternal: true },
  build: {
    ssr: true,
    target: 'node20',
    emptyOutDir: true,
    reportCompressedSize: false,
    rolldownOptions: {
      input: {
        deduce: 'src/start/deduce.ts',
        worker: 'src/start/worker.ts',
        main: 'src/main.ts',
        serve: 'src/serve.ts',
      },
      // yargs uses `import.meta.resolve` for configuration files, which we do not have.
      checks: { emptyImportMeta: false },
      // Node starts CommonJS faster than ES modules. Chunks lie flat, so each finds worker.js and web/ beside it.
      output: {
        format: 'cjs',
        dynamicImportInCjs: false,
        // V8 compiles a `const` table into the code that reads it, and a `var` one not.
        topLevelVar: false,
        minify: { compress: false, mangle: false, codegen: { removeWhitespace: true } },
        entryFileNames: '[name].js',
        chunkFileNames: '[name]-[hash].js',
      },
    },
  },
});
