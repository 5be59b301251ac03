import { type Cell, cellName, CELLS, type Digit, DIGITS, housesOf } from '@deduce/core/sudoku';
import { size } from '../bits.ts';
import type { Board } from '../board.ts';
import { sees } from '../geometry.ts';
import { cellList } from '../phrases.ts';
import { type Link, makeStep, type Step } from '../step.ts';
import type { Technique } from '../technique.ts';

interface Colouring {
  sides: [Cell[], Cell[]];
  /** Two cells of the first side that see each other. */
  clash?: [Cell, Cell];
}

/** Colours the cells that strong links join to `start`, each against the last. */
function colourFrom(board: Board, digit: Digit, start: Cell): { sides: [Cell[], Cell[]]; links: Link[] } {
  const colours = new Map([[start, 0]]);
  const sides: [Cell[], Cell[]] = [[], []];
  const links: Link[] = [];
  for (const [cell, colour] of colours) {
    sides[colour].push(cell);
    for (const house of housesOf(cell).filter((each) => size(board.placesOf(digit, each)) === 2)) {
      const other = board.cellsOf(digit, house).find((each) => !colours.has(each));
      if (other === undefined) continue;
      colours.set(other, 1 - colour);
      links.push({ from: { cell, digit }, to: { cell: other, digit }, strong: true });
    }
  }
  return { sides, links };
}

function clashIn(side: Cell[]): [Cell, Cell] | undefined {
  return side
    .flatMap((one) => side.filter((other) => sees(one, other)).map((other): [Cell, Cell] => [one, other]))
    .at(0);
}

function stepsOf(digit: Digit, open: Cell[], [one, other]: [Cell[], Cell[]], links: Link[]): Step<Colouring>[] {
  const cells = [...one, ...other];
  const stepOf = (victims: Cell[], detail: Colouring): Step<Colouring> => {
    const [marks, remove] = [cells, victims].map((some) => some.map((cell) => ({ cell, digit })));
    return makeStep({ technique: 'simple-coloring', rating: 5.4, remove, cells, marks, links, detail });
  };
  const seesBoth = (cell: Cell): boolean => [one, other].every((side) => side.some((each) => sees(cell, each)));
  return [
    stepOf(clashIn(one) ? one : [], { sides: [one, other], clash: clashIn(one) }),
    stepOf(clashIn(other) ? other : [], { sides: [other, one], clash: clashIn(other) }),
    stepOf(
      open.filter((cell) => !cells.includes(cell) && seesBoth(cell)),
      { sides: [one, other] },
    ),
  ].filter(({ remove }) => remove.length > 0);
}

export const simpleColoring: Technique<Colouring> = {
  id: 'simple-coloring',
  name: 'Simple colouring',
  summary:
    'Where a digit has two places in a house, give them opposite colours, and carry on from each. One colour is true throughout. A cell that sees both colours cannot hold the digit, and a colour that sees itself is false.',
  find: (board, visit) =>
    DIGITS.some((digit) => {
      const open = CELLS.filter((cell) => board.has(cell, digit));
      const done = new Set<Cell>();
      return open.some((start) => {
        if (done.has(start)) return false;
        const { sides, links } = colourFrom(board, digit, start);
        for (const cell of sides.flat()) done.add(cell);
        return links.length > 2 && stepsOf(digit, open, sides, links).some((step) => visit(step));
      });
    }),
  describe({ marks: [{ cell, digit }], detail: { sides, clash } }) {
    const choice = `Houses with two places for a ${digit} link these cells, so the ${digit}s are either in ${cellList(sides[0])} or in ${cellList(sides[1])}.`;
    return {
      look: `Follow the ${digit}s from ${cellName(cell)}.`,
      reason: clash
        ? `${choice} The first is impossible, as ${cellList(clash)} see each other.`
        : `${choice} A cell that sees one of each cannot be ${digit}.`,
    };
  },
};
