import {
  BLANK,
  candidates,
  type Cell,
  combinationsOf,
  digitBit,
  type DigitSet,
  digitSet,
  geometryOf,
  hasDigit,
  type Position,
  type Rule,
  rulesOn,
} from '@deduce/core/sudoku';

type Cage = Extract<Rule, { type: 'cage' }>;

/** A cage with a sum, and the sets of digits that can still fill it. */
export interface Fillings {
  cage: Cage;
  sets: DigitSet[];
}

/** Every set that some cells can hold, with each blank taking a different one of its candidates. */
function setsWithin(position: Position, cells: readonly Cell[]): Set<DigitSet> {
  let sets = new Set([digitSet(cells.map((cell) => position.grid[cell]))]);
  for (const blank of cells.filter((cell) => position.grid[cell] === BLANK)) {
    const digits = candidates(position, blank);
    const grown = (set: DigitSet): DigitSet[] =>
      digits.filter((digit) => !hasDigit(set, digit)).map((digit) => set | digitBit(digit));
    sets = new Set([...sets].flatMap(grown));
  }
  return sets;
}

/** The fillings of a cell's cages. What the player has put in that cell does not count, since a tap to select it writes a digit. */
export function fillingsAt(position: Position, cell: Cell): Fillings[] {
  const geometry = geometryOf(position.variant);
  const without = { ...position, grid: position.grid.with(cell, position.givens[cell]) };
  const inOrder = (one: DigitSet, other: DigitSet): number => {
    const lowest = (one ^ other) & -(one ^ other);
    return (other & lowest) - (one & lowest);
  };
  return rulesOn(geometry, cell).flatMap((cage) => {
    if (cage.type !== 'cage' || cage.sum === undefined) return [];
    const within = setsWithin(without, cage.cells);
    const sets = combinationsOf(cage.cells.length, cage.sum, geometry.size).filter((set) => within.has(set));
    return [{ cage, sets: sets.toSorted(inOrder) }];
  });
}
