import { type Cell, CELLS, type DigitSet, PEERS } from '@deduce/core/sudoku';
import { size } from '../bits.ts';
import type { Board } from '../board.ts';
import { CellSet } from '../cell-set.ts';
import { commonPeers, peerSet, sees } from '../geometry.ts';
import { makeStep, type Step } from '../step.ts';
import type { Search, Technique } from '../technique.ts';
import { type Alignment, type Choice, describeExclusion } from './exclusion-statements.ts';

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

function stepOf(board: Board, group: Cell[], small: CellSet): Step<Alignment> | undefined {
  const seeing = commonPeers(group, small);
  if (!seeing.hasSeveral()) return undefined;
  const digits = group.reduce((set, cell) => set | board.candidates[cell], 0);
  const witnesses = seeing.cells().filter((cell) => (board.candidates[cell] & ~digits) === 0);
  if (witnesses.length < 2) return undefined;
  const remove = survivors(board, group, witnesses).flatMap((kept, index) => board.candidatesIn([group[index]], ~kept));
  if (remove.length === 0) return undefined;
  const rating = group.length === 2 ? 6.2 : 7.5;
  const choiceIn = (cell: Cell): Choice => ({ cell, digits: board.candidates[cell] });
  const cells = [...group, ...witnesses];
  return makeStep({
    technique: 'aligned-exclusion',
    rating,
    remove,
    cells,
    marks: board.candidatesIn(witnesses),
    detail: { group: group.map(choiceIn), witnesses: witnesses.map(choiceIn) },
  });
}

/** Tries every group of two or three cells against the cells, with at most that many candidates, that see them all. */
export function findExclusions(count: 2 | 3): Search<Alignment> {
  return (board, visit) => {
    const isSmall = (cell: Cell): boolean => size(board.candidates[cell]) >= 2 && size(board.candidates[cell]) <= count;
    const small = CellSet.of(CELLS.filter(isSmall));
    const open = CELLS.filter((cell) => size(board.candidates[cell]) >= 2);
    const tryGroup = (group: Cell[]): boolean => {
      const step = stepOf(board, group, small);
      return step !== undefined && visit(step);
    };
    return open.some((second, index) =>
      open.slice(0, index).some((first) => {
        if (!small.and(peerSet(first)).and(peerSet(second)).hasSeveral()) return false;
        if (count === 2) return tryGroup([first, second]);
        const thirds = new Set(
          [...PEERS[first], ...PEERS[second]].filter((cell) => isSmall(cell) && cell !== first && cell !== second),
        );
        return [...thirds].some((third) => tryGroup([first, second, third]));
      }),
    );
  };
}

export const alignedExclusion: Technique<Alignment> = {
  id: 'aligned-exclusion',
  name: 'Aligned exclusion',
  summary:
    'Take two or three cells and list every way to fill them. Cross out each way that would take all the candidates from another cell that sees them all. A candidate that appears in none of the remaining ways can be removed.',
  find: (board, visit) => findExclusions(2)(board, visit) || findExclusions(3)(board, visit),
  describe: describeExclusion,
};
