import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

const OPTIONS: ts.CompilerOptions = { module: ts.ModuleKind.NodeNext, types: [], noLib: true };

/** The names by which a package can be imported, such as `@deduce/core/sudoku`. */
function entriesOf(project: string, name: string): string[] {
  const { exports } = JSON.parse(readFileSync(join(project, 'node_modules', name, 'package.json'), 'utf8'));
  return Object.keys(exports).map((path) => name + path.slice(1));
}

function typesFileOf(project: string, entry: string): string {
  const { resolvedModule } = ts.resolveModuleName(entry, join(project, 'index.ts'), OPTIONS, ts.sys);
  if (!resolvedModule?.extension.endsWith('.ts')) throw new Error(`${entry} has no types`);
  return resolvedModule.resolvedFileName;
}

/** What TypeScript lets a project import from some packages: `ENTRY`, `ENTRY value NAME` and `ENTRY type NAME` lines. */
export function listExports(project: string, packages: string[]): string[] {
  const entries = packages.flatMap((name) => entriesOf(project, name));
  const files = entries.map((entry) => typesFileOf(project, entry));
  const program = ts.createProgram(files, OPTIONS);
  const checker = program.getTypeChecker();
  const lines = entries.flatMap((entry, index) => {
    const module = checker.getSymbolAtLocation(program.getSourceFile(files[index])!);
    if (module === undefined) return [];
    // The module's own type has a property for each value, and none for `export type { SomeClass }`.
    const values = checker.getTypeOfSymbol(module).getProperties();
    const types = checker.getExportsOfModule(module).filter((symbol) => {
      const target = symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
      return !checker.isUnknownSymbol(target) && (target.flags & ts.SymbolFlags.Type) !== 0;
    });
    return [...values.map(({ name }) => `${entry} value ${name}`), ...types.map(({ name }) => `${entry} type ${name}`)];
  });
  return [...entries, ...lines].sort();
}
