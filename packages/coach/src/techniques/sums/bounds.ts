// The least and the most that the cells of a sum can add up to, given that those of one house differ.
import {
  type Candidate,
  type Cell,
  type Digit,
  digitBit,
  type DigitSet,
  type House,
  symbolOf,
} from '@deduce/core/sudoku';
import { firstDigit, lastDigit } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { inCells } from '../../board/candidates.ts';
import type { Tables } from '../../board/tables.ts';
import { addition, aDigit, list, numeral, type Phrases } from '../../words/phrases.ts';
import { premisesFor } from '../../words/premises.ts';
import { fact, type Statement } from '../../words/statement.ts';
import type { Step } from '../step.ts';
import { times } from './equation-statements.ts';
import type { Sum } from './support.ts';

/** Cells of one weight that see each other. */
interface Group {
  cells: Cell[];
  weight: number;
}

/** A sum whose cells can only just come down to its total. A sum that can only just reach it has its signs changed. */
export interface Squeeze {
  /** Each with its lowest digits if its weight is positive, and else its highest. */
  groups: (Group & { digits: Digit[] })[];
  total: number;
  /** How far below the total the sum is with those digits. */
  spare: number;
  /** The candidate that only just goes, and how far it would move the sum: up its own side, or down if negative. */
  stray: Stray;
}

interface Stray extends Candidate {
  shift: number;
}

/** More cells than this are called by their house. */
const MOST_NAMED = 6;

const known = new WeakMap<Sum, Group[]>();

/** Parts a sum's cells into groups, each time taking the house, or the cage, that has most of those left. */
function groupsOf({ geometry }: Tables, sum: Sum): Group[] {
  let groups = known.get(sum);
  if (groups !== undefined) return groups;
  groups = [];
  for (const weight of new Set(sum.weights))
    for (let left = sum.cells.filter((_, at) => sum.weights[at] === weight); left.length > 0;) {
      const shares = new Map<readonly Cell[], Cell[]>();
      let most = left.slice(0, 1);
      for (const cell of left)
        for (const { type, cells } of geometry.conditionsOn(cell)) {
          if (type !== 'distinct') continue;
          const share = shares.get(cells) ?? [];
          shares.set(cells, share);
          if (share.push(cell) > most.length) most = share;
        }
      groups.push({ cells: most, weight });
      left = left.filter((cell) => !most.includes(cell));
    }
  known.set(sum, groups);
  return groups;
}

/** The lowest, or highest, different digits for some cells: each is some cell's candidate, and none is beyond its own cell's. */
function extremesOf(options: DigitSet[], isLowest: boolean): Digit[] | undefined {
  let free = options.reduce((all, digits) => all | digits, 0);
  const digits: Digit[] = [];
  const [nearest, order] = isLowest ? [firstDigit, 1] : [lastDigit, -1];
  if (options.includes(0)) return undefined;
  for (const limit of options.map(nearest).sort((a, b) => order * (a - b))) {
    const within = free & (isLowest ? -digitBit(limit) : 2 * digitBit(limit) - 1);
    if (within === 0) return undefined;
    free ^= digitBit(nearest(within));
    digits.push(nearest(within));
  }
  return digits;
}

function totalOf(digits: readonly Digit[]): number {
  return digits.reduce((all, digit) => all + digit, 0);
}

/** A sum's groups with the digits that make it least (`sign` 1) or most (-1). A group that cannot be filled has none. */
export function extremeGroups(tables: Tables, options: ArrayLike<DigitSet>, sum: Sum, sign: number): Squeeze['groups'] {
  return groupsOf(tables, sum).map(({ cells, weight }) => {
    const own = cells.map((cell) => options[cell]);
    return { cells, weight: sign * weight, digits: extremesOf(own, sign * weight > 0) ?? [] };
  });
}

/** What some groups add up to, whatever their signs. */
export function amountOf(groups: Squeeze['groups']): number {
  return totalOf(groups.map(({ weight, digits }) => Math.abs(weight) * totalOf(digits)));
}

/** The candidates that would take a sum past its total, from below (`sign` 1) or from above (-1). */
function squeezeFrom(board: Board, sum: Sum, sign: number): { squeeze: Squeeze; remove: Candidate[] } | undefined {
  const { candidates, geometry } = board;
  const groups = extremeGroups(board.tables, candidates, sum, sign);
  const total = sign * sum.total;
  const spare = groups.reduce((left, { weight, digits }) => left - weight * totalOf(digits), total);
  const strays = groups.flatMap(({ cells, weight, digits }) => {
    if (spare >= Math.abs(weight) * (geometry.size - 1)) return [];
    return board.candidatesIn(cells).flatMap(({ cell, digit }) => {
      const others = cells.filter((each) => each !== cell).map((each) => candidates[each] & ~digitBit(digit));
      const rest = extremesOf(others, weight > 0);
      const change = rest === undefined ? 0 : digit + totalOf(rest) - totalOf(digits);
      return weight * change > spare ? { cell, digit, shift: Math.abs(weight) * change } : [];
    });
  });
  const isSound = spare >= 0 && groups.every(({ digits }) => digits.length > 0);
  if (!isSound || strays.length === 0) return undefined;
  const stray = strays.reduce((best, each) => (Math.abs(each.shift) < Math.abs(best.shift) ? each : best));
  return { squeeze: { groups, total, spare, stray }, remove: strays.map(({ cell, digit }) => ({ cell, digit })) };
}

/** The candidates that are too high for a sum even if the other cells are as low as can be, or the other way round. */
export function squeezeOf(board: Board, sum: Sum): ReturnType<typeof squeezeFrom> {
  return squeezeFrom(board, sum, 1) ?? squeezeFrom(board, sum, -1);
}

/** The rules that keep a squeeze's cells from digits still lower, or higher. */
export function squeezePremises(board: Board, { groups }: Squeeze): Statement[] {
  const rivals = groups.flatMap(({ cells, weight, digits }) =>
    board.geometry.digits
      .filter((digit) => !digits.includes(digit) && digits.some((each) => weight * (each - digit) > 0))
      .flatMap((digit) => inCells(digit, cells)),
  );
  return premisesFor(board, rivals);
}

/** `At the least, r1c2 + r1c3 is 1+2 and r4c4 is 2. That makes 5.` */
function sideStatement(groups: Squeeze['groups'], extra: number, marks: Candidate[], phrases: Phrases): Statement {
  const limit = groups[0].weight > 0 ? 'least' : 'most';
  const houses: House[] = [];
  const parts = groups.map(({ cells, weight, digits }) => {
    const wrapped = (text: string): string =>
      times(weight, cells.length > 1 && Math.abs(weight) > 1 ? `(${text})` : text);
    const value = cells.length > 1 ? addition(digits) : symbolOf(digits[0]);
    const house = cells.length > MOST_NAMED && Math.abs(weight) === 1 ? phrases.tables.sharedHouse(cells) : undefined;
    if (house === undefined) return `${wrapped(cells.map(phrases.cellName).join(' + '))} is ${wrapped(value)}`;
    houses.push(house);
    return `the sum’s ${numeral(cells.length)} cells in ${phrases.houseName(house)} are ${value}`;
  });
  const all = amountOf(groups) + extra;
  const sets = groups.flatMap(({ cells }) => (cells.length > 1 ? [cells] : []));
  const isLone = groups.length === 1 && sets.length === 0 && extra === 0 && Math.abs(groups[0].weight) === 1;
  const why = sets.length === 0 ? '' : ', with no repeat in cells that see each other';
  const outcome = isLone ? '' : ` ${extra === 0 ? 'That' : `With the ${extra}, that`} makes ${all}.`;
  const cells = groups.flatMap((group) => group.cells);
  return fact(`At the ${limit}${why}, ${list(parts)}.${outcome}`, {
    houses,
    cells,
    sets,
    marks: marks.filter((mark) =>
      groups.some((each) => each.cells.includes(mark.cell) && each.digits.includes(mark.digit)),
    ),
  });
}

/** `But a 7 in r1c5 would raise the least to 10, which is above 9.` */
function strayText({ cell, digit, shift }: Stray, least: number, most: number, { cellName }: Phrases): string {
  const effect =
    shift > 0
      ? `raise the least to ${least + shift}, which is above ${most}`
      : `lower the most to ${most + shift}, which is below ${least}`;
  return `But ${aDigit(digit)} in ${cellName(cell)} would ${effect}.`;
}

/** Why a sum, whose equation has been given, has no room for some candidates. */
export function squeezeStatements({ groups, total, spare, stray }: Squeeze, step: Step, phrases: Phrases): Statement[] {
  const { marks, remove } = step;
  const [low, high] = [1, -1].map((side) => groups.filter(({ weight }) => side * weight > 0));
  const sides = [
    ...(low.length === 0 ? [] : [sideStatement(low, Math.max(0, -total), marks, phrases)]),
    ...(high.length === 0 ? [] : [sideStatement(high, Math.max(0, total), marks, phrases)]),
  ];
  const least = amountOf(low) + Math.max(0, -total);
  const need = sides.length === 2 ? 'The two sides must be equal' : `The sum must be ${Math.abs(total)}`;
  const others = remove.length > 1 ? ' The same goes for some other candidates.' : '';
  const gap =
    spare === 0
      ? `${need}, so those are just the digits that the cells hold.`
      : `${need}. ${strayText(stray, least, least + spare, phrases)}${others}`;
  const ending = `${gap} So ${phrases.losses(remove)}.`;
  return [...sides, fact(ending, { cells: groups.flatMap(({ cells }) => cells), falses: remove })];
}
