import { digitBit } from '@deduce/core/sudoku';
import type { Technique } from '../technique.ts';
import { colouringStatements } from './colouring-statements.ts';
import { type Colouring, colourings, colouringStep } from './colouring.ts';

export const simpleColoring: Technique<Colouring> = {
  id: 'simple-coloring',
  name: 'Simple colouring',
  summary:
    'Where a digit has two places in a house, give them opposite colours, and carry on from each. One colour is true throughout. A cell that sees both colours cannot hold the digit, and a colour that sees itself is false.',
  find: (board, visit) =>
    board.geometry.digits.some((digit) =>
      colourings(board, board.candidatesIn(board.geometry.cells, digitBit(digit)), false).some((proof) =>
        visit(colouringStep(board, 'simple-coloring', 5.4, proof)),
      ),
    ),
  describe: (step, phrases) => ({
    look: [`Follow the ${step.marks[0].digit}s from `, { cells: [step.marks[0].cell] }, '.'],
    reason: colouringStatements(step, phrases),
  }),
};
