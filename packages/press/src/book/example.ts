import { Random } from '@deduce/core';
import {
  BLANK,
  boxedVariant,
  boxHeightOf,
  type Cell,
  type Digit,
  outlinesOf,
  type Shape,
  Square,
} from '@deduce/core/sudoku';
import type { Figure } from '../grid.ts';
import { planOf } from '../plan.ts';

/** A figure with a question mark in the place of one cell's digit. */
export function askedAt({ plan, grid }: Figure, cell: Cell): Figure {
  const { rowOf, columnOf } = new Square(Math.sqrt(grid.length));
  const at = [columnOf(cell) + 0.5, rowOf(cell) + 0.5] as const;
  const mark: Shape = { type: 'label', at, text: '?', height: 0.55, ink: 'ink', isBare: true, isOver: true };
  const givens = grid.with(cell, BLANK);
  return { plan: { ...plan, shapes: [...plan.shapes, mark] }, givens, grid: givens };
}

/** An empty grid of a size, with one row, one column and one box shaded and filled in, but for the row's first digit. */
export function exampleOf(size: number): { figure: Figure; answer: Digit } {
  const variant = boxedVariant(size);
  const square = new Square(size);
  const { rowOf, columnOf } = square;
  const height = boxHeightOf(size);
  const digits = new Random('example').shuffle([...square.digits]);
  const houses = [
    square.cells.filter((cell) => rowOf(cell) === size - 1),
    square.cells.filter((cell) => columnOf(cell) === size - 1),
    square.cells.filter((cell) => variant.regions[cell] === 0),
  ];
  const shown = houses.flat();
  // Each row is the one above, moved along by a box's width; a new band of boxes moves on by one more.
  const grid = Uint8Array.from(square.cells, (cell) => {
    const shift = (rowOf(cell) % height) * (size / height) + Math.floor(rowOf(cell) / height);
    return shown.includes(cell) ? digits[(shift + columnOf(cell)) % size] : BLANK;
  });
  const shapes = houses
    .flatMap((cells) => outlinesOf(square, cells))
    .map((points): Shape => ({ type: 'area', points, ink: 'shade' }));
  const [asked] = houses[0];
  return { figure: askedAt({ plan: { ...planOf(variant), shapes }, givens: grid, grid }, asked), answer: grid[asked] };
}
