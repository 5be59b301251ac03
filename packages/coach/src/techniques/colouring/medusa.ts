import { lengthTenths } from '../chains/length.ts';
import { visitSimplest } from '../chains/steps.ts';
import { plusTenths } from '../step.ts';
import type { Technique } from '../technique.ts';
import { colouringStatements } from './colouring-statements.ts';
import { type Colouring, colourings, colouringStep, proofLength } from './colouring.ts';

/** The scale would follow the same candidates as a chain, with a trapped candidate at both its ends. */
function ratingOf(colouring: Colouring): number {
  return plusTenths(7, lengthTenths(proofLength(colouring) + (colouring.clash === undefined ? 2 : 1)));
}

export const medusa: Technique<Colouring> = {
  id: '3d-medusa',
  name: '3D Medusa',
  summary:
    'Colouring across digits: give opposite colours to two places for a digit in a house, and also to the two candidates of a cell. One colour is true throughout. A candidate that both colours rule out can go, and a colour that breaks a rule is false.',
  find(board, visit) {
    const found = colourings(board, board.candidatesIn(), true).filter(
      ({ colouring: { walk } }) => walk.length > 2 && walk.some(({ digit }) => digit !== walk[0].digit),
    );
    return visitSimplest(
      found,
      ({ colouring }) => proofLength(colouring),
      (proof) => colouringStep(board, '3d-medusa', ratingOf(proof.colouring), proof),
      visit,
    );
  },
  describe: (step, phrases) => ({
    look: [
      `Colour the candidates that are linked to the ${step.marks[0].digit} in `,
      { cells: [step.marks[0].cell] },
      '.',
    ],
    reason: colouringStatements(step, phrases),
  }),
};
