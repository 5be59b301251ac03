import type { Cell, Rule, Square } from '@deduce/core/sudoku';

/** For each cell, the number of its part from 0, where each of some pairs of cells lies in one part. */
export function partsJoining({ cells }: Square, pairs: readonly (readonly Cell[])[]): number[] {
  const firsts = [...cells];
  const firstOf = (cell: Cell): Cell => (firsts[cell] === cell ? cell : (firsts[cell] = firstOf(firsts[cell])));
  for (const pair of pairs) {
    const [one, other] = pair.map(firstOf);
    firsts[Math.max(one, other)] = Math.min(one, other);
  }
  const starts = cells.filter((cell) => firstOf(cell) === cell);
  return cells.map((cell) => starts.indexOf(firstOf(cell)));
}

/** The parts in which neighbours have one label. */
export function patchesOf(square: Square, labels: ArrayLike<unknown>): number[] {
  return partsJoining(
    square,
    square.neighbours().filter(([one, other]) => labels[one] === labels[other]),
  );
}

/** A cage for each label, with the sum that stands in one of its cells; or else what is wrong. No sum is 0. */
export function cagesOf(square: Square, labels: readonly number[], sums: readonly number[]): Rule[] | string {
  const cages: Rule[] = [];
  for (const label of new Set(labels)) {
    const cells = square.cells.filter((cell) => labels[cell] === label);
    const own = [...new Set(cells.map((cell) => sums[cell]).filter((sum) => sum > 0))];
    if (own.length !== 1) {
      const fault = own.length === 0 ? 'no sum' : `the sums ${own.join(' and ')}`;
      return `the cage of ${cells.map(square.cellName).join(' ')} has ${fault}`;
    }
    cages.push({ type: 'cage', cells, sum: own[0] });
  }
  return cages;
}
