// Parsing and compiling the command would take longer than Node takes to start, so the build keeps V8's bytecode
// beside most chunks. Another version of Node refuses the bytecode, and compiles the source as usual.
import { existsSync, readFileSync } from 'node:fs';
import { Script } from 'node:vm';

interface Chunk {
  exports: object;
}

const loaded = new Map<string, Chunk>();

/** The file that holds a chunk's bytecode. */
export function bytecodeFileOf(chunkFile: string): string {
  return `${chunkFile}.bin`;
}

/** A chunk as a function of the variables that CommonJS gives it. */
export function scriptOf(filename: string, cachedData?: Buffer): Script {
  const source = readFileSync(filename, 'utf8');
  return new Script(`(function (exports, require, module, __filename, __dirname) {${source}\n})`, {
    filename,
    cachedData,
  });
}

/** CommonJS's `require`, for the chunks that lie beside this one and for Node's own modules. */
export function load(name: string): object | undefined {
  if (!name.startsWith('./')) return process.getBuiltinModule(name);
  let chunk = loaded.get(name);
  if (chunk === undefined) {
    loaded.set(name, (chunk = { exports: {} }));
    const file = import.meta.dirname + name.slice(1);
    const bytecode = existsSync(bytecodeFileOf(file)) ? readFileSync(bytecodeFileOf(file)) : undefined;
    scriptOf(file, bytecode).runInThisContext()(chunk.exports, load, chunk, file, import.meta.dirname);
  }
  return chunk.exports;
}
