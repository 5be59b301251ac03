// The sums that a proof writes out, and those that follow by adding and subtracting others.
import type { Cell, Condition, Geometry } from '@deduce/core/sudoku';
import type { Sum } from './filling.ts';

const TERM = String.raw`(?:\d+ × )?r\d+c\d+|\d+`;
const SIDE = String.raw`(?:${TERM})(?: \+ (?:${TERM}))*`;
const EQUATION = new RegExp(String.raw`\b(${SIDE}) = (${SIDE})`, 'gu');

/** The equations of cells in a text, such as `r1c2 + 2 × r1c3 = r1c1 + 4`. */
export function sumsIn(text: string, { cells, cellName }: Geometry): Sum[] {
  return [...text.matchAll(EQUATION)].flatMap(([, ...sides]) => {
    const sum = { type: 'sum' as const, cells: [] as Cell[], weights: [] as number[], total: 0 };
    sides.forEach((side, at) => {
      for (const term of side.split(' + ')) {
        const [name, times = '1'] = term.split(' × ').reverse();
        const [cell, sign] = [cells.find((each) => cellName(each) === name), at === 0 ? 1 : -1];
        if (cell === undefined) sum.total -= sign * Number(name);
        else sum.weights[sum.cells.push(cell) - 1] = sign * Number(times);
      }
    });
    return sum.cells.length === 0 ? [] : sum;
  });
}

export function plainSum(cells: readonly Cell[], total: number): Sum {
  return { type: 'sum', cells, weights: cells.map(() => 1), total };
}

export function sumsOf(condition: Condition): Sum[] {
  if (condition.type === 'sum') return [condition];
  return condition.type === 'combination' && condition.total !== undefined
    ? [plainSum(condition.cells, condition.total)]
    : [];
}

/** A sum's weight for every cell, and then its total. */
type Row = number[];

function divisorOf(one: number, other: number): number {
  return other === 0 ? Math.abs(one) : divisorOf(other, one % other);
}

/** A row less as much of another as leaves a cell out. */
function without(row: Row, other: Row, cell: Cell): Row {
  if (row[cell] === 0) return row;
  const left = row.map((weight, at) => weight * other[cell] - other[at] * row[cell]);
  const divisor = left.reduce(divisorOf, 0) || 1;
  return left.map((weight) => weight / divisor);
}

/** All that follows from some sums, with the digits of a grid put in. */
export class Sums {
  private readonly grid: ArrayLike<number>;
  private readonly pivots: { cell: Cell; row: Row }[] = [];
  private readonly kept: readonly Cell[];

  /** Cells that are not `kept` are the first to be cancelled. */
  constructor(sums: Sum[], grid: ArrayLike<number>, kept: readonly Cell[] = []) {
    [this.grid, this.kept] = [grid, kept];
    for (const sum of sums) {
      const row = this.restOf(sum);
      const cells = this.sumOf(row).cells;
      if (cells.length > 0) this.pivots.push({ cell: cells.find((cell) => !kept.includes(cell)) ?? cells[0], row });
    }
  }

  imply(sum: Sum): boolean {
    return this.restOf(sum).every((weight) => weight === 0);
  }

  /** Those in which only the kept cells are left. */
  left(): Sum[] {
    return this.pivots.filter(({ cell }) => this.kept.includes(cell)).map(({ row }) => this.sumOf(row));
  }

  private restOf({ cells, weights, total }: Sum): Row {
    const { grid } = this;
    const row = [...Array.from(grid, () => 0), total];
    cells.forEach((cell, at) => {
      if (grid[cell] === 0) row[cell] += weights[at];
      else row[grid.length] -= weights[at] * grid[cell];
    });
    return this.pivots.reduce((rest, pivot) => without(rest, pivot.row, pivot.cell), row);
  }

  private sumOf(row: Row): Sum {
    const cells = [...row.keys()].filter((cell) => cell < this.grid.length && row[cell] !== 0);
    return { type: 'sum', cells, weights: cells.map((cell) => row[cell]), total: row[this.grid.length] };
  }
}
