// What tests and checks hold every step to.
import type { Candidate, Grid } from '@deduce/core/sudoku';
import type { Board } from '../board/board.ts';
import { describe } from '../words/describe.ts';
import type { Step } from '../techniques/step.ts';

/** What is wrong with a step on a board, or with its words. */
export function faultsOf(step: Step, board: Board, solution: Grid): string[] {
  const { cellName, cells, houses } = board.layout.geometry;
  const nameOf = ({ cell, digit }: Candidate): string => `${digit}${cellName(cell)}`;
  const isTrue = ({ cell, digit }: Candidate): boolean => solution[cell] === digit;
  const { look, name, reason, statements, notation = '', move } = describe(step);
  const drawn = statements.flatMap(({ marks, claims, links }) => [
    ...marks,
    ...claims,
    ...links.flatMap(({ from, to }) => [from, to]),
  ]);
  const moves = [...step.place, ...step.remove];
  const words = [look, name, reason, notation, move].join('\n');
  const names = new Set(cells.map(cellName));
  const checks = {
    'is unsound': !step.place.every(isTrue) || step.remove.some(isTrue),
    'has no move, or one twice': moves.length === 0 || new Set(moves.map(nameOf)).size < moves.length,
    'moves or draws what is no candidate': ![...moves, ...drawn].every(({ cell, digit }) => board.has(cell, digit)),
    'draws what is no house': statements.some((each) => each.houses.some((house) => !(house in houses))),
    'names what is no cell':
      [look, reason, move]
        .join()
        .match(/r\d+c\d+/g)
        ?.some((each) => !names.has(each)) === true,
    'calls a falsehood a fact': statements.some(
      ({ kind, claims }) => kind === 'fact' && claims.some((claim) => claim.isTrue !== isTrue(claim)),
    ),
    'starts with a consequence': statements[0].kind === 'consequence',
    'links a candidate to itself': step.links.some(({ from, to }) => nameOf(from) === nameOf(to)),
    'says the same thing twice over': /(r\d+c\d+(?: is \w)?)(?:,? or(?: else)?| and|,) \1(?! is)\b/.test(reason),
    'has a gap in its words': /undefined|NaN| {2}| [.,]/.test(words),
    'has a malformed move': !/^(Place|Remove) [1-9A-G]\b.* r\d+c\d+\.$/.test(move),
  };
  return Object.entries(checks).flatMap(([fault, isFound]) => (isFound ? `${name} ${fault}: ${reason}` : []));
}
