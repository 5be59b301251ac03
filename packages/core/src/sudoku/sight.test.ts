import { expect, test } from 'vitest';
import { Random } from '../random.ts';
import { valueOf } from '../result.ts';
import type { Cell } from './cell.ts';
import type { Drawing } from './drawing.ts';
import { shapesOf } from './drawn.ts';
import { type Extras, withExtras } from './extras.ts';
import { geometryOf } from './geometry.ts';
import { type Grid, gridOf } from './grid.ts';
import { puzzleOf } from './position.ts';
import type { Rule } from './rule.ts';
import { makeSetup } from './setup.ts';
import { centreOf } from './shape.ts';
import { sightOf } from './sight.ts';
import { Square } from './square.ts';
import { boxedVariant } from './variant.ts';

const square = new Square(6);
const SOLUTION = gridOf('123456456123231564564231312645645312');

function only(cells: readonly Cell[]): Grid {
  return SOLUTION.map((digit, cell) => (cells.includes(cell) ? digit : 0));
}

function sight(extras: Extras, givens: Cell[], entries: Grid, rules: Rule[] = []) {
  const about = valueOf(withExtras({}, { solution: SOLUTION, ...extras }, 6));
  return sightOf({
    variant: { ...boxedVariant(6, rules), about, buried: only(givens) },
    givens: only([]),
    grid: entries,
  });
}

function litOf({ variant }: ReturnType<typeof sight>): Cell[] {
  return square.cells.filter((cell) => variant.about?.hidden?.[cell] !== '1');
}

/** A given, some true rules and some drawings, all within some cells. */
function clues(random: Random, within: Cell[]) {
  const pairs = square.neighbours().filter((pair) => pair.every((cell) => within.includes(cell)));
  const some = () => pairs.filter(() => random.below(8) === 0);
  const rising = (pair: Cell[]) => pair.toSorted((a, b) => SOLUTION[a] - SOLUTION[b]);
  const rules: Rule[] = [
    ...some().map((cells): Rule => ({ type: 'cage', cells, sum: SOLUTION[cells[0]] + SOLUTION[cells[1]] })),
    ...some().map((cells): Rule => ({ type: 'thermometer', cells: rising(cells) })),
    ...some().map((cells): Rule => ({ type: 'greater-than', cells: rising(cells).reverse() })),
  ];
  const drawings = some().flatMap((cells): Drawing[] => [
    { type: 'line', points: cells.map((cell) => centreOf(square, cell)), width: 0.2, colour: '#ff8800' },
    { type: 'circle', at: centreOf(square, cells[0]), width: 0.8, height: 0.8, fill: '#88ccff', colour: '#000000' },
    { type: 'text', at: centreOf(square, cells[1]), text: 'x', height: 0.3 },
    { type: 'shade', cells, fill: '#cccccc' },
  ]);
  return { givens: within.filter(() => random.below(4) === 0), rules, drawings };
}

test('what is seen does not depend on what is hidden, holds for the solution, and is drawn only where it is lit', () => {
  const random = new Random('fog');
  // Each dot is given, so the rule would be false without those in the fog.
  const dots = square
    .neighbours()
    .filter(([one, other]) => Math.abs(SOLUTION[one] - SOLUTION[other]) === 1)
    .map((cells): Rule => ({ type: 'white-dot', cells, gap: 1 }));
  // Each of these would be false without the same mark on a neighbour.
  const peaks = square.cells.filter((cell) => SOLUTION[cell] > 4).map((cell): Rule => ({ type: 'maximum', cell }));
  const others: Rule[][] = [[...dots, { type: 'non-consecutive' }], peaks, []];
  for (let round = 0; round < 15; round++) {
    const base = clues(random, [...square.cells]);
    const rules = [...base.rules, ...others[round % 3]];
    const placed = square.cells.filter((cell) => !base.givens.includes(cell) && random.below(14) === 0);
    const fog = { lit: square.cells.filter(() => random.below(5) < 1 + 2 * (round % 2)) };
    const seen = sight({ fog, drawings: base.drawings }, base.givens, only(placed), rules);
    const hidden = square.cells.filter((cell) => !litOf(seen).includes(cell));
    const more = clues(random, hidden);
    const givens = [...base.givens.filter((cell) => !hidden.includes(cell)), ...more.givens];
    const drawings = [...base.drawings, ...more.drawings];
    const other = sight({ fog, drawings }, givens, only(placed), [...rules, ...more.rules]);
    expect(other).toEqual(seen);
    expect(seen.variant.about).not.toHaveProperty('solution');
    expect(geometryOf(seen.variant).invalidCells(SOLUTION)).toEqual([]);
    expect(puzzleOf(makeSetup(seen)).variant).toEqual(seen.variant);

    const isDeep = ([x, y]: readonly number[]) =>
      [x, y].every((at) => Math.abs(at - Math.round(at)) > 0.12) && hidden.includes(square.cellAt(y | 0, x | 0));
    const points = shapesOf(seen.variant).flatMap((shape) => (shape.type === 'label' ? [shape.at] : shape.points));
    expect(points.filter(isDeep)).toEqual([]);
  }
});

test('a right digit lights the cells around it, a wrong one nothing, and a hidden given only its own cell', () => {
  const fog = { lit: [35] };
  expect(litOf(sight({ fog }, [1, 35], only([0])))).toEqual([0, 1, 6, 7, 35]);
  expect(sight({ fog }, [1, 20], only([0])).givens).toEqual(only([1]));
  expect(litOf(sight({ fog }, [], only([]).with(0, 2)))).toEqual([35]);
  expect(litOf(sight({ fog }, [1], only([1])))).toEqual([1, 35]);
  expect(sight({ fog }, [1], only([]).with(1, 5)).grid[1]).toBe(5);
  expect(litOf(sight({ fog, solution: undefined }, [], only([]).with(0, 2)))).toEqual([0, 1, 6, 7, 35]);
});

test('a trigger needs all its cells, and takes the place of the usual light', () => {
  const fog = { lit: [], triggers: [{ cells: [0, 1], lights: [20] }] };
  expect([[0], [0, 1]].map((cells) => litOf(sight({ fog }, [], only(cells))))).toEqual([[], [20]]);
});

test('a cage that is half lit is drawn as far as it shows, and not followed', () => {
  const { variant } = sight({ fog: { lit: [0] } }, [], only([]), [{ type: 'cage', cells: [0, 1], sum: 3 }]);
  expect(variant.rules).toEqual([]);
  expect(shapesOf(variant).filter(({ ink }) => ink !== 'fog')).toMatchObject([
    { isDashed: true, isClosed: false },
    { text: '3' },
  ]);
});

test('a rule about unmarked neighbours holds wherever a mark would show', () => {
  const { variant } = sight({ fog: { lit: [0] } }, [], only([]), [{ type: 'non-consecutive' }]);
  const pairs = geometryOf(variant).conditions.filter(({ rule }) => rule?.type === 'non-consecutive');
  expect(pairs.map(({ cells }) => String(cells)).sort()).toEqual(['0,1', '0,6']);
});

test('a clone keeps its letter as the fog lifts', () => {
  const rules = [0, 1].map((cell): Rule => ({ type: 'clone', cells: [cell], copy: [cell + 9] }));
  const letters = (lit: Cell[]) =>
    shapesOf(sight({ fog: { lit } }, [], only([]), rules).variant).flatMap((shape) => shape.text ?? []);
  expect([letters([1, 10]), letters([0, 1, 10]).map(String).sort()]).toEqual([
    ['j', 'j'],
    ['h', 'j', 'j'],
  ]);
});

test('only the solution wins under fog, and it lifts all of it', () => {
  const fog = { lit: [], triggers: [] };
  const other = SOLUTION.map((digit) => 7 - digit);
  const [won, lost] = [SOLUTION, other].map((grid) => sight({ fog }, [], grid));
  expect([won, lost].map(({ variant, grid }) => geometryOf(variant).isWon(grid))).toEqual([true, false]);
  expect([won, lost].map((each) => litOf(each).length)).toEqual([36, 0]);
});
