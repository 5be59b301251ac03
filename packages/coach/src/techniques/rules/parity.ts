// Odd and even, or high and low: rules tie the kinds of cells together, and a house has only so many digits of each kind.
import { capitalised } from '@deduce/core';
import {
  type Cell,
  type DigitSet,
  digitSet,
  type Geometry,
  type House,
  type Rule,
  symbolOf,
} from '@deduce/core/sudoku';
import { firstDigit, size } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { agree, digitList, numeral, type Phrases } from '../../words/phrases.ts';
import { fact, type Statement } from '../../words/statement.ts';
import { makeStep, type Step } from '../step.ts';
import type { Technique, Wording } from '../technique.ts';
import { ruleClues } from './clue.ts';
import { canBeMet, narrowed } from './misfits.ts';

/** The most blank cells of a clue that ties two of them. */
const MOST_BLANKS = 4;

/** Half of the digits, or nearly, with its name and that of the rest. */
interface Kind {
  digits: DigitSet;
  name: 'odd' | 'even' | 'high' | 'low';
  other: Kind['name'];
}

/** Cells of one house whose kinds are tied: those of one side are all of one kind, and those of the other are not. */
interface Run {
  sides: [Cell[], Cell[]];
  rules: Rule[];
  /** The cells through which they are tied. */
  path: Cell[];
}

interface Count {
  kind: Kind;
  /** The digits of the kind that the house lacks, and its cells that can hold no others. */
  lacking: DigitSet;
  sure: Cell[];
  runs: Run[];
  /** The cells that cannot be of the kind, and those that then must be. */
  losers: Cell[];
  winners: Cell[];
}

type Ties = Map<Cell, { cell: Cell; isAlike: boolean; rule: Rule }[]>;

/** The middle digit of an odd size is tried as low, and as high. */
function kindsOf({ digits, size: width }: Geometry): Kind[] {
  const above = (limit: number): DigitSet => digitSet(digits.filter((digit) => digit > limit));
  const limits = new Set([Math.ceil(width / 2), Math.floor(width / 2)]);
  return [
    { digits: digitSet(digits.filter((digit) => digit % 2 === 1)), name: 'odd', other: 'even' },
    ...[...limits].map((limit): Kind => ({ digits: above(limit), name: 'high', other: 'low' })),
  ];
}

function isOpen({ candidates }: Board, cell: Cell, digits: DigitSet): boolean {
  return (candidates[cell] & digits) !== 0 && (candidates[cell] & ~digits) !== 0;
}

/** For each cell that could be of either kind, the cells that a rule makes alike, or unlike. */
function tiesOf(board: Board, digits: DigitSet): Ties {
  const ties: Ties = new Map();
  for (const { condition, source, blanks } of ruleClues(board)) {
    const open = blanks.filter((cell) => isOpen(board, cell, digits));
    if (open.length !== 2 || blanks.length > MOST_BLANKS) continue;
    const can = (first: DigitSet, second: DigitSet): boolean =>
      canBeMet(narrowed(narrowed(board, [open[0]], first), [open[1]], second), condition);
    const isAlike = can(digits, digits) || can(~digits, ~digits);
    if (isAlike && (can(digits, ~digits) || can(~digits, digits))) continue;
    open.forEach((cell, at) =>
      ties.set(cell, [...(ties.get(cell) ?? []), { cell: open[1 - at], isAlike, rule: source.rule }]),
    );
  }
  return ties;
}

/** Parts some cells into runs. A cell that is tied to none of the others is a run by itself. */
function runsIn(cells: Cell[], ties: Ties): Run[] {
  const runs: Run[] = [];
  for (const first of cells) {
    if (runs.some(({ sides }) => sides.flat().includes(first))) continue;
    // A map's iteration takes in what is added on the way.
    const reached = new Map([[first, { side: 0, rules: [] as Rule[], path: [first] }]]);
    for (const [from, { side, rules, path }] of reached)
      for (const { cell, isAlike, rule } of ties.get(from) ?? [])
        if (!reached.has(cell))
          reached.set(cell, { side: isAlike ? side : 1 - side, rules: [...rules, rule], path: [...path, cell] });
    const ways = cells.flatMap((cell) => reached.get(cell) ?? []);
    const on = (side: number): Cell[] => cells.filter((cell) => reached.get(cell)?.side === side);
    const rules = [...new Set(ways.flatMap((way) => way.rules))];
    runs.push({ sides: [on(0), on(1)], rules, path: ways.flatMap((way) => way.path) });
  }
  return runs;
}

/** How many digits of either kind a run takes at least. */
function leastOf({ sides }: Run): number {
  return Math.min(sides[0].length, sides[1].length);
}

/** The side of a run that would give a house too many digits of a kind; or all the lone cells, if any one would. */
function countIn(board: Board, house: House, kind: Kind, all: Run[]): Count | undefined {
  const blanks = board.tables.cellsAt(house, board.blanks[house]);
  const sure = blanks.filter((cell) => (board.candidates[cell] & ~kind.digits) === 0);
  const lacking = board.missing[house] & kind.digits;
  const runs = all.filter((run) => leastOf(run) > 0);
  const spare = runs.reduce((left, run) => left - leastOf(run), size(lacking) - sure.length);
  const counted = { kind, lacking, sure };
  for (const run of all.filter(({ rules }) => rules.length > 0)) {
    const [losers, winners] = run.sides.toSorted((a, b) => b.length - a.length);
    if (losers.length - winners.length > spare)
      return { ...counted, runs: [...new Set([...runs, run])], losers, winners };
  }
  const losers = all.flatMap(({ rules, sides }) => (rules.length === 0 ? sides[0] : []));
  return spare === 0 && runs.length > 0 && losers.length > 0 ? { ...counted, runs, losers, winners: [] } : undefined;
}

function runStatement({ sides, rules, path }: Run, { name, other }: Kind, phrases: Phrases): Statement {
  const { cellList, theRules } = phrases;
  const are = (cells: Cell[]): string => `${cellList(cells)} ${agree(cells, 'is', 'are')}`;
  const all = sides[0].length === 2 ? 'both' : 'all';
  const tie =
    sides[1].length === 0
      ? `${are(sides[0])} ${all} ${name} or ${all} ${other}`
      : `either ${are(sides[0])} ${name} and ${are(sides[1])} ${other}, or the other way round`;
  const sets = sides.filter(({ length }) => length > 0);
  return fact(`${capitalised(theRules(rules))} ${agree(rules, 'means', 'mean')} that ${tie}.`, {
    ...phrases.ruleDrawing(rules, path),
    sets,
  });
}

/** A statement for each run, but one for all those of just one cell of each kind. */
function runStatements(runs: Run[], kind: Kind, phrases: Phrases): Statement[] {
  const pairs = runs.filter(({ sides }) => sides.every(({ length }) => length === 1));
  if (pairs.length < 2) return runs.map((run) => runStatement(run, kind, phrases));
  const rules = [...new Set(pairs.flatMap((run) => run.rules))];
  const sets = pairs.map(({ sides }) => sides.flat());
  const text = `${capitalised(phrases.theRules(rules))} ${agree(rules, 'means', 'mean')} that each of these pairs has one ${kind.name} digit and one ${kind.other}: ${sets.map((cells) => phrases.cellList(cells)).join('; ')}.`;
  const drawing = phrases.ruleDrawing(
    rules,
    pairs.flatMap(({ path }) => path),
  );
  const rest = runs.filter((run) => !pairs.includes(run));
  return [fact(text, { ...drawing, sets }), ...runStatements(rest, kind, phrases)];
}

function describe({ houses, cells, remove, detail }: Step<Count>, phrases: Phrases): Wording {
  const { kind, lacking, sure, runs, losers, winners } = detail;
  const { cellList, houseName, geometry } = phrases;
  const { name, other } = kind;
  const isParity = name === 'odd' || name === 'even';
  const firstHigh = firstDigit(name === 'high' ? kind.digits : geometry.allDigits & ~kind.digits);
  const terms = isParity ? '' : `Call ${symbolOf(firstHigh)} and above high, and the rest low. `;
  const ties = runStatements(runs, kind, phrases);
  const count = size(lacking);
  const lacks = `${capitalised(houseName(houses[0]))} lacks just ${numeral(count)} ${name} ${count === 1 ? 'digit' : 'digits'}: ${digitList(lacking)}.`;
  const others = runs.filter(({ sides }) => !sides.includes(losers));
  const tied = others.reduce((all, run) => all + leastOf(run), 0);
  const takers = [
    ...(sure.length === 0 ? [] : [`${cellList(sure)} must take ${numeral(sure.length)}`]),
    ...(tied === 0 ? [] : [`${cellList(others.flatMap(({ sides }) => sides.flat()))} take at least ${numeral(tied)}`]),
  ];
  const left = count - sure.length - tied;
  const taken =
    takers.length === 0
      ? ''
      : ` Of those, ${takers.join(', and ')}, which leaves ${left === 0 ? 'none' : numeral(left)}.`;
  const so = `${left === 0 ? 'So' : `That is too few for ${cellList(losers)}, so`} ${left === 0 ? cellList(losers) : 'they'} must be ${other}`;
  const [first, ...rest] = ties;
  return {
    look: ['Look at the rules that cross ', { houses }, '.'],
    name: isParity ? 'Odd and even' : 'High and low',
    reason: [
      { ...first, text: terms + first.text },
      ...rest,
      fact(lacks + taken, { houses, cells }),
      fact(`${so}${winners.length === 0 ? '' : `, and ${cellList(winners)} ${name}`}.`, {
        houses,
        cells,
        falses: remove,
      }),
    ],
  };
}

export const parity: Technique<Count> = {
  id: 'parity',
  name: 'Odd and even, high and low',
  summary:
    'Along a German whisper, high and low digits take turns. At a white dot, one digit is odd and one is even. Follow such ties, and then count: a house has only so many digits of each kind.',
  find: (board, visit) =>
    kindsOf(board.geometry).some((kind) => {
      const ties = tiesOf(board, kind.digits);
      const opposite = { digits: board.geometry.allDigits & ~kind.digits, name: kind.other, other: kind.name };
      return board.tables.houses.some((house) => {
        const open = board.geometry.houses[house].filter((cell) => isOpen(board, cell, kind.digits));
        if (open.filter((cell) => ties.has(cell)).length < 2) return false;
        const runs = runsIn(open, ties);
        return [kind, opposite].some((each) => {
          const detail = countIn(board, house, each, runs);
          if (detail === undefined) return false;
          const { sure, losers, winners } = detail;
          const remove = [...board.candidatesIn(losers, each.digits), ...board.candidatesIn(winners, ~each.digits)];
          const cells = [...new Set([...sure, ...detail.runs.flatMap(({ sides }) => sides.flat()), ...losers])];
          const marks = board.candidatesBesides(
            cells.filter((cell) => ties.has(cell) || sure.includes(cell)),
            remove,
          );
          return visit(makeStep(board, 'parity', 3.6, { remove, houses: [house], cells, marks, detail }));
        });
      });
    }),
  describe,
};
