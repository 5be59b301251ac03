import type { Cell, House } from './cell.ts';
import { BLANK, type Digit, digitBit, hasDigit } from './digit.ts';
import { type Grid, makeGrid } from './grid.ts';
import { cellsThatBreak, type Condition } from './condition.ts';
import type { Rule } from './rule.ts';
import { kindOf } from './rules/lookup.ts';
import { Square } from './square.ts';
import { CLASSIC, isClassic, regionCells, type Variant } from './variant.ts';

/** A condition, and the rule that makes it. Rows, columns and regions come from no rule. */
export type RuleCondition = Condition & { rule?: Rule };

/** The rows and columns of each size that has been asked for. */
const lineLists: (readonly Condition[])[] = [];

function rowsAndColumns(square: Square): readonly Condition[] {
  const lines = (kind: string, cellsOf: (index: number) => Cell[]): Condition[] =>
    square.digits.map((number) => ({ type: 'distinct', cells: cellsOf(number - 1), name: `${kind} ${number}` }));
  return (lineLists[square.size] ??= [
    ...lines('row', (row) => square.ray([row, -1], [0, 1])),
    ...lines('column', (column) => square.ray([-1, column], [1, 0])),
  ]);
}

/** A variant, worked out: its houses, peers and names, and which cells and digits its rules allow. */
export class Geometry extends Square {
  readonly variant: Variant;
  /** All that a solution must meet. */
  readonly conditions: readonly RuleCondition[];
  /** The cells of each house: the rows, the columns, the regions, and then those that rules add. */
  readonly houses: readonly (readonly Cell[])[];
  private readonly houseNames: string[] = [];
  private readonly peers: (readonly Cell[])[] = [];
  private byCell: RuleCondition[][] | undefined;

  /** The `ignored` rules ask nothing of their cells. */
  constructor(variant: Variant, ignored: readonly Rule[] = []) {
    super(variant.size);
    this.variant = variant;
    // Plain loops, since a solver needs only some tens of microseconds for many a puzzle.
    const conditions: RuleCondition[] = rowsAndColumns(this).slice();
    regionCells(variant).forEach((cells, index) => {
      if (cells.length > 0) conditions.push({ type: 'distinct', cells, name: `region ${index + 1}` });
    });
    for (const rule of variant.rules) {
      if (ignored.includes(rule)) continue;
      const own: RuleCondition[] = kindOf(rule).conditions(rule, this, variant);
      for (const condition of own) {
        condition.rule = rule;
        conditions.push(condition);
      }
    }
    const houses: (readonly Cell[])[] = [];
    for (const condition of conditions) {
      if (condition.type !== 'distinct' || condition.cells.length !== this.size) continue;
      houses.push(condition.cells);
      this.houseNames.push(condition.name ?? 'a house');
    }
    this.conditions = conditions;
    this.houses = houses;
  }

  /** A house as players say it: `row 4`, `region 6` or `the rising diagonal`. */
  readonly houseName = (house: House): string => this.houseNames[house];

  /**
   * The same with some rules ignored, which loses no solution. Taking them out of the variant can: where all dots are
   * given, the lack of one is a clue too.
   */
  ignoring(rules: readonly Rule[]): Geometry {
    return new Geometry(this.variant, rules);
  }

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
  peersOf(cell: Cell): readonly Cell[] {
    if (this.peers[cell] === undefined) {
      const peers = new Set(this.conditionsOn(cell).flatMap(({ type, cells }) => (type === 'distinct' ? cells : [])));
      this.peers[cell] = [...peers].filter((peer) => peer !== cell).sort((a, b) => a - b);
    }
    return this.peers[cell];
  }

  /** The first condition that a cell's digit breaks. */
  brokenAt(grid: Grid, cell: Cell): RuleCondition | undefined {
    return this.conditionsOn(cell).find((condition) => cellsThatBreak(condition, grid, this.digits).includes(cell));
  }

  /** The digits that no peer of a cell holds. */
  freeDigits(grid: Grid, cell: Cell): Digit[] {
    const held = this.peersOf(cell).reduce((digits, peer) => digits | digitBit(grid[peer]), 0);
    return this.digits.filter((digit) => !hasDigit(held, digit));
  }

  /** A digit is valid in a cell when no peer holds it and it would break no other rule, whatever the cell holds now. */
  validDigits(grid: Grid, cell: Cell): Digit[] {
    const free = this.freeDigits(grid, cell);
    if (this.conditionsOn(cell).every(({ type }) => type === 'distinct')) return free;
    return free.filter((digit) => this.brokenAt(grid.with(cell, digit), cell) === undefined);
  }

  /** A cell is invalid when a peer holds the same digit, or when its digit takes part in breaking another rule. */
  isInvalid(grid: Grid, cell: Cell): boolean {
    if (grid[cell] === BLANK) return false;
    return (
      this.peersOf(cell).some((peer) => grid[peer] === grid[cell]) ||
      this.conditionsOn(cell).some(
        (each) => each.type !== 'distinct' && cellsThatBreak(each, grid, this.digits).includes(cell),
      )
    );
  }

  /** Every invalid cell, in order. */
  invalidCells(grid: Grid): Cell[] {
    return this.cells.filter((cell) => this.isInvalid(grid, cell));
  }

  /** The player has won when no cell is blank, invalid or in fog. A setter's stated solution judges in place of the rules. */
  isWon(grid: Grid): boolean {
    const { solution, hidden } = this.variant.about ?? {};
    if (solution) return makeGrid(grid) === solution;
    return !hidden && !grid.includes(BLANK) && this.invalidCells(grid).length === 0;
  }
}

/** The geometry of classic Sudoku. */
export const CLASSIC_GEOMETRY: Geometry = /* @__PURE__ */ new Geometry(CLASSIC);

const known = new WeakMap<Variant, Geometry>();

/** The geometry of a variant that `faultOf` accepts. It is worked out once for each object. */
export function geometryOf(variant: Variant): Geometry {
  let geometry = known.get(variant);
  if (geometry === undefined) {
    // A copy of `CLASSIC` that has crossed to a worker shares its geometry, and all that is kept by geometry.
    geometry = variant.about === undefined && isClassic(variant) ? CLASSIC_GEOMETRY : new Geometry(variant);
    known.set(variant, geometry);
  }
  return geometry;
}
