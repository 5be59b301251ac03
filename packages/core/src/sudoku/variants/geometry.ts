import type { Cell } from '../cell.ts';
import { BLANK, type Digit } from '../digit.ts';
import type { Grid } from '../grid.ts';
import type { House } from '../house.ts';
import type { Score } from '../rules.ts';
import { cellsThatBreak, type Condition } from './condition.ts';
import type { Rule } from './rule.ts';
import { Square } from './square.ts';
import { CLASSIC, type Variant } from './variant.ts';

/** A condition, and the rule that makes it. Rows, columns and regions come from no rule. */
export type RuleCondition = Condition & { rule?: Rule };

function plainHouses(square: Square, regions: readonly number[]): Condition[] {
  const kinds = { row: square.rowOf, column: square.columnOf, region: (cell: Cell): number => regions[cell] };
  return Object.entries(kinds).flatMap(([kind, numberOf]) => {
    const houses = square.digits.map((): Cell[] => []);
    for (const cell of square.cells) houses[numberOf(cell)]?.push(cell);
    return houses
      .map((cells, index): Condition => ({ type: 'distinct', cells, name: `${kind} ${index + 1}` }))
      .filter(({ cells }) => cells.length > 0);
  });
}

/** A variant, worked out: its houses, peers and names, and which cells and digits its rules allow. */
export class Geometry extends Square {
  readonly variant: Variant;
  /** All that a solution must meet. */
  readonly conditions: readonly RuleCondition[];
  /** The cells of each house: the rows, the columns, the regions, and then those that rules add. */
  readonly houses: readonly (readonly Cell[])[];
  private readonly houseNames: readonly string[];
  private byCell: RuleCondition[][] | undefined;

  /** `geometryOf` supplies the rules' conditions. */
  constructor(variant: Variant, fromRules: readonly RuleCondition[]) {
    super(variant.size);
    this.variant = variant;
    this.conditions = [...plainHouses(this, variant.regions), ...fromRules];
    const houses = this.conditions.filter((each) => each.type === 'distinct' && each.cells.length === this.size);
    this.houses = houses.map(({ cells }) => cells);
    this.houseNames = houses.map((house) => ('name' in house ? house.name : undefined) ?? 'a house');
  }

  /** A house as players say it: `row 4`, `region 6` or `the rising diagonal`. */
  readonly houseName = (house: House): string => this.houseNames[house];

  /** The houses that hold a cell. */
  housesOf(cell: Cell): House[] {
    return [...this.houses.keys()].filter((house) => this.houses[house].includes(cell));
  }

  /** The conditions that a cell takes part in. */
  conditionsOn(cell: Cell): readonly RuleCondition[] {
    if (this.byCell === undefined) {
      this.byCell = this.cells.map(() => []);
      for (const condition of this.conditions) for (const each of condition.cells) this.byCell[each].push(condition);
    }
    return this.byCell[cell];
  }

  /** The other cells that may not hold a cell's digit, in order. */
  peersOf(cell: Cell): Cell[] {
    const peers = new Set(this.conditionsOn(cell).flatMap(({ type, cells }) => (type === 'distinct' ? cells : [])));
    return [...peers].filter((peer) => peer !== cell).sort((a, b) => a - b);
  }

  /** The first condition that a cell's digit breaks. */
  brokenAt(grid: Grid, cell: Cell): RuleCondition | undefined {
    return this.conditionsOn(cell).find((condition) => cellsThatBreak(condition, grid, this.digits).includes(cell));
  }

  /** A cell is invalid when it is filled, and takes part in a rule that the filled cells break. */
  isInvalid(grid: Grid, cell: Cell): boolean {
    return grid[cell] !== BLANK && this.brokenAt(grid, cell) !== undefined;
  }

  /** Every invalid cell, in order. */
  invalidCells(grid: Grid): Cell[] {
    const invalid = new Set(this.conditions.flatMap((condition) => cellsThatBreak(condition, grid, this.digits)));
    return this.cells.filter((cell) => invalid.has(cell));
  }

  /** A digit is valid in a cell when it would break no rule at once, whatever the cell holds now. */
  validDigits(grid: Grid, cell: Cell): Digit[] {
    return this.digits.filter((digit) => !this.isInvalid(grid.with(cell, digit), cell));
  }

  /** The score counts the blank cells and the invalid ones. */
  score(grid: Grid): Score {
    return { blank: this.cells.filter((cell) => grid[cell] === BLANK).length, invalid: this.invalidCells(grid).length };
  }

  /** The player has won when no cell is blank and none is invalid. */
  isWon(grid: Grid): boolean {
    return !grid.includes(BLANK) && this.invalidCells(grid).length === 0;
  }
}

/** The geometry of classic Sudoku. */
export const CLASSIC_GEOMETRY: Geometry = /* @__PURE__ */ new Geometry(CLASSIC, []);
