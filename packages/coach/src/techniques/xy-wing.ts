import { type Cell, cellName, CELLS, type Digit, PEERS } from '@deduce/core/sudoku';
import { lowest, size } from '../bits.ts';
import { cellList, list } from '../phrases.ts';
import { type Link, makeStep } from '../step.ts';
import type { Technique } from '../technique.ts';

/** The pivot's digit that each pincer shares, and the digit that the pincers share. */
interface Wing {
  x: Digit;
  y: Digit;
  z: Digit;
}

function linksOf(pivot: Cell, pincer: Cell, shared: Digit, z: Digit): Link[] {
  return [
    { from: { cell: pivot, digit: shared }, to: { cell: pincer, digit: shared }, strong: false },
    { from: { cell: pincer, digit: shared }, to: { cell: pincer, digit: z }, strong: true },
  ];
}

function wing(
  id: 'xy-wing' | 'xyz-wing',
  pivotSize: number,
  rating: number,
): Pick<Technique<Wing>, 'id' | 'find' | 'describe'> {
  return {
    id,
    find: (board, visit) =>
      CELLS.some((pivot) => {
        const { candidates } = board;
        if (size(candidates[pivot]) !== pivotSize) return false;
        const pincers = PEERS[pivot].filter(
          (peer) => size(candidates[peer]) === 2 && size(candidates[peer] | candidates[pivot]) === 3,
        );
        return pincers.some((one, index) =>
          pincers.slice(index + 1).some((other) => {
            const [both, either] = [candidates[one] & candidates[other], candidates[one] | candidates[other]];
            if (size(both) !== 1 || candidates[pivot] !== (pivotSize === 2 ? either & ~both : either)) return false;
            const [x, y, z] = [candidates[one] & ~both, candidates[other] & ~both, both].map((bit) => lowest(bit) + 1);
            const cells = [pivot, one, other];
            const remove = board.seeingAll(z, pivotSize === 2 ? [one, other] : cells);
            if (remove.length === 0) return false;
            const links = [...linksOf(pivot, one, x, z), ...linksOf(pivot, other, y, z)];
            return visit(
              makeStep({
                technique: id,
                rating,
                remove,
                cells,
                marks: board.candidatesIn(cells),
                links,
                detail: { x, y, z },
              }),
            );
          }),
        );
      }),
    describe({ cells, detail: { x, y, z } }) {
      const [pivot, one, other] = cells.map(cellName);
      const holders = pivotSize === 2 ? cells.slice(1) : cells;
      return {
        look: `Look at ${pivot} and the cells with two candidates that it sees.`,
        reason: `${pivot} is ${list(pivotSize === 2 ? [x, y] : [x, y, z], 'or')}. If it is ${x}, ${one} is ${z}; if it is ${y}, ${other} is ${z}. So ${cellList(holders, 'or')} is ${z}, and no cell that sees ${pivotSize === 2 ? 'both' : 'all three'} can be.`,
      };
    },
  };
}

export const xyWing: Technique<Wing> = {
  ...wing('xy-wing', 2, 4.2),
  name: 'XY-Wing',
  summary:
    'A cell that is X or Y sees one that is X or Z and one that is Y or Z. Whichever it is, one of those two becomes Z, so a cell that sees both cannot be Z.',
};

export const xyzWing: Technique<Wing> = {
  ...wing('xyz-wing', 3, 4.4),
  name: 'XYZ-Wing',
  summary:
    'A cell that is X, Y or Z sees one that is X or Z and one that is Y or Z. One of the three must be Z, so a cell that sees all three cannot be.',
};
