import { Random } from '@deduce/core';
import { BLANK, boxedVariant, boxHeightOf, outlinesOf, type Shape, Square } from '@deduce/core/sudoku';
import type { Figure } from '../grid.ts';
import { planOf } from '../plan.ts';

/** An empty grid of a size, with one row, one column and one box shaded and filled in. */
export function exampleOf(size: number): Figure {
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
  return { plan: { ...planOf(variant), shapes }, givens: grid, grid };
}
