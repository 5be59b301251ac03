import type { Random } from '@deduce/core';
import { boxHeightOf, boxRegions, type Grid, type Position, startPosition } from '@deduce/core/sudoku';

function shuffled(count: number, random: Random): number[] {
  const keys = Array.from({ length: count }, () => random.below(1e9));
  return [...keys.keys()].sort((a, b) => keys[a] - keys[b]);
}

/** A full grid with boxes of some height: a pattern, with its digits, rows and columns shuffled. */
export function fullGrid(size: number, random: Random, height: number = boxHeightOf(size)): Grid {
  const width = size / height;
  const order = (groups: number, each: number): number[] =>
    shuffled(groups, random).flatMap((group) => shuffled(each, random).map((at) => group * each + at));
  const [digits, rows, columns] = [shuffled(size, random), order(width, height), order(height, width)];
  const digitAt = (row: number, column: number): number =>
    digits[((row % height) * width + Math.floor(row / height) + column) % size] + 1;
  return Uint8Array.from(rows.flatMap((row) => columns.map((column) => digitAt(row, column))));
}

/** A puzzle in which nothing clashes, with this share of its cells given. */
export function soundPuzzle(size: number, random: Random, share: number = 0.5, height?: number): Position {
  const kept = new Set(shuffled(size * size, random).slice(0, Math.ceil(size * size * share)));
  const givens = fullGrid(size, random, height).map((digit, cell) => (kept.has(cell) ? digit : 0));
  return startPosition({ givens, variant: { size, regions: boxRegions(size, height), rules: [] } });
}
