// Fog of war. In a setup it is the cells that start lit, and then any triggers: `lit.r1c1r1c2_r1c1.r2c1r2c2_r2c1r2c2.r3c3`.
import { failure, type Result, success } from '../result.ts';
import type { Cell } from './cell.ts';
import { SPELLINGS } from './fields.ts';
import type { Square } from './square.ts';

/** When all of `cells` hold right digits, `lights` are lit. */
export interface Trigger {
  cells: readonly Cell[];
  lights: readonly Cell[];
}

export interface Fog {
  /** The cells that are lit from the start. */
  lit: readonly Cell[];
  /** Where this is absent, a right digit lights its cell and the eight around it. */
  triggers?: readonly Trigger[];
}

const MAX_TRIGGERS = 2000;

/** A cell and those that touch it. */
export function cellsAround(cell: Cell, { cells, rowOf, columnOf }: Square): Cell[] {
  const isNear = (other: Cell, lineOf: (cell: Cell) => number): boolean => Math.abs(lineOf(other) - lineOf(cell)) <= 1;
  return cells.filter((other) => isNear(other, rowOf) && isNear(other, columnOf));
}

export function makeFog({ lit, triggers }: Fog, square: Square): string {
  const list = (cells: readonly Cell[]): string => SPELLINGS.cells.make([...new Set(cells)], square);
  // A trigger of nothing tells an empty list from none.
  const pairs = triggers?.length === 0 ? ['.'] : triggers?.map(({ cells, lights }) => `${list(cells)}.${list(lights)}`);
  return [`lit.${list(lit)}`, ...(pairs ?? [])].join('_');
}

export function parseFog(text: string, square: Square): Result<Fog> {
  const parts = text.replace(/^lit\./, '.').split('_', MAX_TRIGGERS + 2);
  if (parts.length > MAX_TRIGGERS + 1) return failure(`the fog has more than ${MAX_TRIGGERS} triggers`);
  const pairs: Trigger[] = [];
  for (const part of parts) {
    const [cells, lights, ...rest] = part.split('.').map((list) => SPELLINGS.cells.parse(list, square));
    if (!text.startsWith('lit.') || cells === undefined || lights === undefined || rest.length > 0)
      return failure(`the fog must list ${SPELLINGS.cells.need}`);
    pairs.push({ cells, lights });
  }
  const [{ lights: lit }, ...triggers] = pairs;
  return success(triggers.length === 0 ? { lit } : { lit, triggers: triggers.filter(({ cells }) => cells.length > 0) });
}
