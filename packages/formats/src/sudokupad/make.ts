import { Random } from '@deduce/core';
import {
  BLANK,
  makeSetup,
  type Cell,
  drawRules,
  extrasOf,
  geometryOf,
  type Grid,
  makeGrid,
  type Puzzle,
  Square,
  symbolOf,
  type Variant,
} from '@deduce/core/sudoku';
import { makeTriggers } from '../fpuzzles/fog.ts';
import { keyOfCells } from '../setters/houses.ts';
import { rulesInWords } from '../setters/words.ts';
import { housesOf } from './cages.ts';
import { drawingsOfShape, itemsOf, type Listed, pairOf } from './marks.ts';
import { ownMetadata, SHOWS_RULE } from './own.ts';

/** What shows the rules. SudokuPad draws killer cages itself, and checks them and hidden ones for repeats. */
function marksOf(variant: Variant, square: Square): Listed[] {
  const cage = (cells: readonly Cell[], fields: object): Listed => [
    'cages',
    { cells: cells.map((cell) => pairOf(cell, square)), unique: true, ...fields },
  ];
  const uncaged = { ...variant, rules: variant.rules.filter(({ type }) => type !== 'cage') };
  const usual = housesOf({ ...variant, rules: [] });
  const houses = geometryOf(uncaged).houses.filter((cells) => !usual.includes(keyOfCells(cells)));
  return [
    ...variant.rules
      .filter((rule) => rule.type === 'cage')
      .map(({ cells, sum }) => cage(cells, { value: sum?.toString(), sum })),
    ...houses.map((cells) => cage(cells, { hidden: true })),
    ...drawRules(uncaged)
      .flatMap(drawingsOfShape)
      .flatMap((drawing) => itemsOf(drawing, square)),
  ].map(([key, item]): Listed => [key, { ...item, ...SHOWS_RULE }]);
}

/** A puzzle as SudokuPad's JSON. Its solution has one character for a cell, so digits above 9 are letters. */
export function makeSudokuPad(puzzle: Puzzle, solution?: Grid): string {
  const { variant, givens } = puzzle;
  const square = new Square(variant.size);
  const extras = extrasOf(variant);
  const { drawings = [], fog } = extras.ok ? extras.value : {};
  const parted = (partOf: (cell: Cell) => number): Cell[][] =>
    square.digits
      .map((_, part) => square.cells.filter((cell) => partOf(cell) === part))
      .filter(({ length }) => length > 0);
  const pairs = (cells: readonly Cell[]): number[][] => cells.map((cell) => pairOf(cell, square));
  const has = (type: string): true | undefined => variant.rules.some((rule) => rule.type === type) || undefined;
  const lists: Record<string, object[]> = {};
  for (const [key, item] of [...drawings.flatMap((drawing) => itemsOf(drawing, square)), ...marksOf(variant, square)])
    (lists[key] ??= []).push(item);
  return JSON.stringify({
    // SudokuPad saves a player's progress under this name.
    id: `deduce${new Random(makeSetup(puzzle)).below(2 ** 30)}`,
    cells: parted(square.rowOf).map((row) =>
      row.map((cell) => (givens[cell] === BLANK ? {} : { value: symbolOf(givens[cell]) })),
    ),
    regions: parted((cell) => variant.regions[cell]).map(pairs),
    ...lists,
    foglight: fog && pairs(fog.lit),
    triggereffect: makeTriggers(fog, square),
    metadata: {
      title: variant.about?.title,
      author: variant.about?.author,
      rules: rulesInWords(variant),
      solution: solution && makeGrid(solution),
      antiknight: has('anti-knight'),
      antiking: has('anti-king'),
      ...ownMetadata(puzzle),
    },
  });
}
