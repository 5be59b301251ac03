#!/usr/bin/env node
// Loads the bundle with the bytecode that V8 made of it during the build, which is a third of the time of a short run.
// V8 ignores bytecode from any other version of itself, and then compiles the source as usual.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Script } from 'node:vm';

type Chunk = (exports: object, load: (name: string) => unknown, filename: string, folder: string) => void;

const loaded = new Map<string, object>();

function load(name: string): unknown {
  if (!name.startsWith('./')) return process.getBuiltinModule(name);
  const known = loaded.get(name);
  if (known !== undefined) return known;
  const filename = join(import.meta.dirname, name);
  const cache = `${filename}.bytecode`;
  const script = new Script(
    `(function (exports, require, __filename, __dirname) {${readFileSync(filename, 'utf8')}\n})`,
    {
      filename,
      cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
    },
  );
  if (process.env.DEDUCE_SAVE_BYTECODE !== undefined)
    process.on('exit', () => writeFileSync(cache, script.createCachedData()));
  const exports = {};
  loaded.set(name, exports);
  (script.runInThisContext() as Chunk)(exports, load, filename, import.meta.dirname);
  return exports;
}

load('./main.js');
