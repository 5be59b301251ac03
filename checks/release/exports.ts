import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

const OPTIONS: ts.CompilerOptions = { module: ts.ModuleKind.NodeNext, types: [], noLib: true };

/** A name by which a package can be imported, such as `@deduce/core/sudoku`. */
export interface Entry {
  name: string;
  /** Its declarations. */
  file: string;
  exports: ts.Symbol[];
  /** The exports that exist at run time, which `export type { SomeClass }` does not. */
  values: ts.Symbol[];
}

/** What TypeScript lets a project import from some packages. */
export interface Surface {
  entries: Entry[];
  checker: ts.TypeChecker;
}

/** The names by which a package that is installed in `project` can be imported. */
export function entryNamesOf(project: string, name: string): string[] {
  const { exports } = JSON.parse(readFileSync(join(project, 'node_modules', name, 'package.json'), 'utf8'));
  return Object.keys(exports).map((path) => name + path.slice(1));
}

function typesFileOf(project: string, entry: string): string {
  const { resolvedModule } = ts.resolveModuleName(entry, join(project, 'index.ts'), OPTIONS, ts.sys);
  if (resolvedModule?.extension !== '.d.ts') throw new Error(`${entry} has no types`);
  return resolvedModule.resolvedFileName;
}

export function surfaceOf(project: string, entryNames: string[]): Surface {
  const files = entryNames.map((name) => typesFileOf(project, name));
  const program = ts.createProgram(files, OPTIONS);
  const checker = program.getTypeChecker();
  const entries = entryNames.map((name, index): Entry => {
    const file = files[index];
    const module = checker.getSymbolAtLocation(program.getSourceFile(file)!);
    if (module === undefined) return { name, file, exports: [], values: [] };
    return {
      name,
      file,
      exports: checker.getExportsOfModule(module),
      values: checker.getTypeOfSymbol(module).getProperties(),
    };
  });
  return { entries, checker };
}

/** What an import or a re-export stands for. */
export function targetOf(symbol: ts.Symbol, checker: ts.TypeChecker): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

/** `ENTRY`, `ENTRY value NAME` and `ENTRY type NAME` lines. */
export function listExports({ entries, checker }: Surface): string[] {
  const isType = (symbol: ts.Symbol): boolean =>
    !checker.isUnknownSymbol(symbol) && (symbol.flags & ts.SymbolFlags.Type) !== 0;
  return entries
    .flatMap(({ name: entry, exports, values }) => [
      entry,
      ...values.map(({ name }) => `${entry} value ${name}`),
      ...exports.filter((symbol) => isType(targetOf(symbol, checker))).map(({ name }) => `${entry} type ${name}`),
    ])
    .sort();
}
