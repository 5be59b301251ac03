import type { Cell, DigitSet } from '@deduce/core/sudoku';
import { size } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { CellSet } from '../../board/cell-set.ts';
import { CELLS, PEER_SETS } from '../../board/classic.ts';
import { CLASSIC_TABLES } from '../../board/tables.ts';
import { withChanges } from '../fruitless.ts';
import { makeStep, type Step } from '../step.ts';
import type { Search, Technique } from '../technique.ts';
import { type Alignment, type CellDigits, describeExclusion } from './exclusion-statements.ts';

const { sees } = CLASSIC_TABLES;

/** The digits of the third cell of a group of two: one that no other cell has. */
const NO_THIRD = 1 << 9;

/** For each cell of the group at hand, its digits that are in no way of filling the group. */
const excluded = new Uint16Array(3);

/** Works out `excluded`, and returns whether it has any. A way must neither clash nor empty a witness. */
function findExcluded(board: Board, first: Cell, second: Cell, third: Cell | undefined, witnesses: Cell[]): boolean {
  const { candidates } = board;
  const thirds = third === undefined ? NO_THIRD : candidates[third];
  const clashes = (one: Cell, other: Cell | undefined): DigitSet =>
    other !== undefined && sees(one, other) ? board.geometry.allDigits : 0;
  const firstSecond = clashes(first, second);
  const firstThird = clashes(first, third);
  const secondThird = clashes(second, third);
  excluded[0] = candidates[first];
  excluded[1] = candidates[second];
  excluded[2] = thirds;
  for (let ones = candidates[first]; ones !== 0; ones &= ones - 1) {
    const one = ones & -ones;
    for (let twos = candidates[second] & ~(one & firstSecond); twos !== 0; twos &= twos - 1) {
      const two = twos & -twos;
      let threes = thirds & ~(one & firstThird) & ~(two & secondThird);
      for (let at = 0; at < witnesses.length; at++) {
        const left = candidates[witnesses[at]] & ~(one | two);
        if (size(left) <= 1) threes = left === 0 ? 0 : threes & ~left;
      }
      if (threes === 0) continue;
      excluded[0] &= ~one;
      excluded[1] &= ~two;
      excluded[2] &= ~threes;
    }
  }
  return (excluded[0] | excluded[1] | excluded[2]) !== 0;
}

function stepOf(board: Board, group: Cell[], witnesses: Cell[]): Step<Alignment> {
  const choiceIn = (cell: Cell): CellDigits => ({ cell, digits: board.candidates[cell] });
  return makeStep(board, 'aligned-exclusion', group.length === 2 ? 6.2 : 7.5, {
    remove: group.flatMap((cell, index) => board.candidatesIn([cell], excluded[index])),
    cells: [...group, ...witnesses],
    marks: board.candidatesIn(witnesses),
    detail: { group: group.map(choiceIn), witnesses: witnesses.map(choiceIn) },
  });
}

/** The cells that see at least two of some cells. */
function seeingSeveral(cells: Cell[]): CellSet {
  let once = PEER_SETS[cells[0]];
  let twice = once.without(once);
  for (let at = 1; at < cells.length; at++) {
    twice = twice.or(once.and(PEER_SETS[cells[at]]));
    once = once.or(PEER_SETS[cells[at]]);
  }
  return twice;
}

/** Tries every group of two or three cells against its witnesses: the cells that see them all and have only their digits. */
export function findExclusions(count: 2 | 3): Search<Alignment> {
  return withChanges((board, changed, visit) => {
    const { candidates } = board;
    const open = CELLS.filter((cell) => size(candidates[cell]) >= 2);
    const small = CellSet.of(open.filter((cell) => size(candidates[cell]) <= count));
    const changedThirds = count === 2 ? small.without(small) : small.and(changed);
    const tryThirds = (first: Cell, second: Cell, near: Cell[], thirds: CellSet): boolean => {
      if (thirds.isEmpty()) return false;
      for (const third of thirds.cells()) {
        if (third === first || third === second) continue;
        const others = ~(candidates[first] | candidates[second] | candidates[third]);
        const witnesses: Cell[] = [];
        for (const cell of near)
          if ((candidates[cell] & others) === 0 && PEER_SETS[third].has(cell)) witnesses.push(cell);
        if (witnesses.length < 2 || !findExcluded(board, first, second, third, witnesses)) continue;
        if (visit(stepOf(board, [first, second, third], witnesses))) return true;
      }
      return false;
    };
    const tryPair = (first: Cell, second: Cell, seeing: CellSet): boolean => {
      // A group gives nothing new unless one of its cells or witnesses has changed.
      const isNew = changed.has(first) || changed.has(second) || changed.meets(seeing);
      if (!isNew && !changedThirds.meets(PEER_SETS[first]) && !changedThirds.meets(PEER_SETS[second])) return false;
      const others = ~(candidates[first] | candidates[second]);
      const near: Cell[] = [];
      // A third cell can take one more digit from a witness.
      for (const cell of seeing.cells()) if (size(candidates[cell] & others) <= count - 2) near.push(cell);
      if (near.length < 2) return false;
      if (count === 2)
        return findExcluded(board, first, second, undefined, near) && visit(stepOf(board, [first, second], near));
      const thirds = seeingSeveral(near).and(isNew ? small : changedThirds);
      return (
        tryThirds(first, second, near, thirds.and(PEER_SETS[first])) ||
        tryThirds(first, second, near, thirds.and(PEER_SETS[second]).without(PEER_SETS[first]))
      );
    };
    for (let index = 1; index < open.length; index++) {
      const seen = small.and(PEER_SETS[open[index]]);
      for (let earlier = 0; earlier < index; earlier++) {
        const seeing = seen.and(PEER_SETS[open[earlier]]);
        if (seeing.hasSeveral() && tryPair(open[earlier], open[index], seeing)) return true;
      }
    }
    return false;
  });
}

export const alignedExclusion: Technique<Alignment> = {
  id: 'aligned-exclusion',
  name: 'Aligned exclusion',
  summary:
    'Take two or three cells and list every way to fill them. Cross out each way that would take all the candidates from another cell that sees them all. A candidate that appears in none of the remaining ways can be removed.',
  find: (board, visit) => findExclusions(2)(board, visit) || findExclusions(3)(board, visit),
  describe: describeExclusion,
};
