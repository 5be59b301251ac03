import { type Cell, cellName, CELLS, type DigitSet, digitsOf, PEERS } from '@deduce/core/sudoku';
import { size } from '../bits.ts';
import type { Board } from '../board.ts';
import { BAND_SIZE, cellsOfBands, PEER_BANDS, sees } from '../geometry.ts';
import { cellList, list } from '../phrases.ts';
import { makeStep, type Step } from '../step.ts';
import type { Search, Technique } from '../technique.ts';

/** A step's detail: the cells that see the whole group and that some choice for it would empty. */
type Witnesses = Cell[];

/** Which digits each cell of a group has in at least one choice that neither clashes nor empties a witness. */
function survivors({ candidates }: Board, group: Cell[], witnesses: Cell[]): DigitSet[] {
  const kept = group.map(() => 0);
  const chosen = group.map(() => 0);
  const choose = (index: number, used: DigitSet): void => {
    if (witnesses.some((witness) => (candidates[witness] & ~used) === 0)) return;
    if (index === group.length) return chosen.forEach((bit, each) => (kept[each] |= bit));
    let open = candidates[group[index]];
    for (let earlier = 0; earlier < index; earlier++) if (sees(group[earlier], group[index])) open &= ~chosen[earlier];
    for (; open !== 0; open &= open - 1) {
      chosen[index] = open & -open;
      choose(index + 1, used | chosen[index]);
    }
  };
  choose(0, 0);
  return kept;
}

function stepOf(board: Board, group: Cell[], small: number[]): Step<Witnesses> | undefined {
  let [top, middle, bottom] = small;
  let digits = 0;
  for (const cell of group) {
    top &= PEER_BANDS[cell * 3];
    middle &= PEER_BANDS[cell * 3 + 1];
    bottom &= PEER_BANDS[cell * 3 + 2];
    digits |= board.candidates[cell];
  }
  const witnesses = cellsOfBands(top, middle, bottom).filter((cell) => (board.candidates[cell] & ~digits) === 0);
  if (witnesses.length < 2) return undefined;
  const remove = survivors(board, group, witnesses).flatMap((kept, index) => board.candidatesIn([group[index]], ~kept));
  if (remove.length === 0) return undefined;
  const rating = group.length === 2 ? 6.2 : 7.5;
  const cells = [...group, ...witnesses];
  return makeStep({
    technique: 'aligned-exclusion',
    rating,
    remove,
    cells,
    marks: board.candidatesIn(witnesses),
    detail: witnesses,
  });
}

function countToTwo(bits: number): number {
  return bits === 0 ? 0 : (bits & (bits - 1)) === 0 ? 1 : 2;
}

/** Tries every group of two or three cells against the cells, with at most that many candidates, that see them all. */
export function findExclusions(count: 2 | 3): Search<Witnesses> {
  return (board, visit) => {
    const isSmall = (cell: Cell): boolean => size(board.candidates[cell]) >= 2 && size(board.candidates[cell]) <= count;
    const small = [0, 0, 0];
    for (const cell of CELLS.filter(isSmall)) small[Math.floor(cell / BAND_SIZE)] |= 1 << (cell % BAND_SIZE);
    const open = CELLS.filter((cell) => size(board.candidates[cell]) >= 2);
    const tryGroup = (group: Cell[]): boolean => {
      const step = stepOf(board, group, small);
      return step !== undefined && visit(step);
    };
    return open.some((second, index) =>
      open.slice(0, index).some((first) => {
        const top = small[0] & PEER_BANDS[first * 3] & PEER_BANDS[second * 3];
        const middle = small[1] & PEER_BANDS[first * 3 + 1] & PEER_BANDS[second * 3 + 1];
        const bottom = small[2] & PEER_BANDS[first * 3 + 2] & PEER_BANDS[second * 3 + 2];
        if (countToTwo(top) + countToTwo(middle) + countToTwo(bottom) < 2) return false;
        if (count === 2) return tryGroup([first, second]);
        const thirds = new Set(
          [...PEERS[first], ...PEERS[second]].filter((cell) => isSmall(cell) && cell !== first && cell !== second),
        );
        return [...thirds].some((third) => tryGroup([first, second, third]));
      }),
    );
  };
}

export const alignedExclusion: Technique<Witnesses> = {
  id: 'aligned-exclusion',
  name: 'Aligned exclusion',
  summary:
    'List every way to fill two or three cells, and cross out each that would leave a cell which sees them all with nothing. A candidate that is in none of the remaining ways can go.',
  find: (board, visit) => findExclusions(2)(board, visit) || findExclusions(3)(board, visit),
  describe({ cells, marks, remove, detail: witnesses }) {
    const group = cells.slice(0, -witnesses.length);
    const digitsIn = (cell: Cell): DigitSet =>
      marks.reduce((set, mark) => (mark.cell === cell ? set | (1 << (mark.digit - 1)) : set), 0);
    const emptied = witnesses.map((cell) => `${cellName(cell)} (${digitsOf(digitsIn(cell)).join(', ')})`);
    const choices = remove.map(({ cell, digit }) => `${digit} in ${cellName(cell)}`);
    return {
      look: `Look at ${cellList(group)} together.`,
      name: group.length === 2 ? 'Aligned pair exclusion' : 'Aligned triple exclusion',
      reason: `Try every way to fill ${cellList(group)}. With ${list(choices, 'or')}, each way either clashes or takes every candidate from ${list(emptied, 'or')}.`,
    };
  },
};
