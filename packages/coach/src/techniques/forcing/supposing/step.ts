// From an argument to a step, and its words.
import { capitalised } from '@deduce/core';
import { type Candidate, digitBit, type DigitSet, ruleName } from '@deduce/core/sudoku';
import type { Board } from '../../../board/board.ts';
import { distinct, inCells } from '../../../board/candidates.ts';
import { type Phrases, phrasesOf } from '../../../words/phrases.ts';
import { premisesFor } from '../../../words/premises.ts';
import { lengthTenths } from '../../chains/length.ts';
import { makeStep, plusTenths, type Step } from '../../step.ts';
import type { Mention, Wording } from '../../technique.ts';
import { type Argument, type Use, usesIn } from './argument.ts';
import { argumentStatements } from './statements.ts';
import { candidatesIn, Telling } from './telling.ts';

export interface Argued {
  argument: Argument;
  /** The digits that each cell holds on the board, or could. */
  base: DigitSet[];
}

/** The scale's ratings of the forcing chains that are most like each kind. */
const RATINGS = { direct: 7.5, contradiction: 8.5, cases: 8.5, nested: 9.5 };

function kindOf(argument: Argument): keyof typeof RATINGS {
  const isNested = argument.kind === 'contradiction' && argument.cases[0].lines.some((line) => 'lines' in line);
  return isNested ? 'nested' : argument.kind;
}

/** What must be no candidate for an argument to hold, where it counts the digits of a cell or the places of a digit. */
function rivalsOf({ geometry: { digits, houses } }: Board, argument: Argument): Candidate[] {
  const inCell = (cell: number): Candidate[] => digits.map((digit) => ({ cell, digit }));
  const inHouse = (house: number, set: DigitSet): Candidate[] =>
    digits.flatMap((digit) => ((set & digitBit(digit)) === 0 ? [] : inCells(digit, houses[house])));
  const uses = argument.kind === 'direct' ? [argument.use] : argument.cases.flatMap(usesIn);
  const rivals = uses.flatMap(({ ground, topic, isSilent, absences = [] }) => {
    if (ground.kind === 'cell') return isSilent ? [] : inCell(ground.cell);
    const places = 'house' in ground && ground.kind !== 'naked' ? inHouse(ground.house, topic) : [];
    return [...places, ...candidatesIn(absences)];
  });
  if (argument.kind !== 'cases' || argument.tie !== undefined) return rivals;
  const { cells, digits: set } = argument.cases[0].supposed;
  return [...rivals, ...(argument.house === undefined ? inCell(cells[0]) : inHouse(argument.house, set))];
}

/** An argument without the lines of its inner chains, which a step's drawing does not show. */
function outlineOf(argument: Argument): Argument {
  if (argument.kind === 'direct') return argument;
  const cases = argument.cases.map(({ supposed, lines }) => ({
    supposed,
    lines: lines.map((line) => ('lines' in line ? { ...line, lines: [] } : line)),
  }));
  return { ...argument, cases };
}

export function arguedStep(board: Board, argument: Argument): Step<Argued> {
  const outline = outlineOf(argument);
  const base = Array.from(board.candidates, (digits, cell) => digits | digitBit(board.grid[cell]));
  const statements = argumentStatements(new Telling(phrasesOf(board.geometry), base), outline);
  const trues = statements.flatMap(({ claims }) => claims.filter(({ isTrue }) => isTrue));
  const rating = plusTenths(RATINGS[kindOf(argument)], lengthTenths(statements.length));
  const step = makeStep(board, 'forcing-chain', rating, {
    remove: candidatesIn(argument.losses),
    houses: argument.kind === 'cases' && argument.house !== undefined ? [argument.house] : [],
    cells: [...new Set(statements.flatMap(({ cells }) => cells))],
    marks: distinct(trues.map(({ cell, digit }) => ({ cell, digit }))),
    links: statements.flatMap(({ links }) => links),
    detail: { argument, base },
  });
  return { ...step, premises: premisesFor(board, rivalsOf(board, outline)) };
}

function lookAt(argument: Argument): Mention[] {
  if (argument.kind === 'direct') {
    const { ground } = argument.use;
    if ('house' in ground) return ['Look at ', { houses: [ground.house] }, '.'];
    return ['Look at ', { cells: 'tie' in ground ? ground.tie.cells : [ground.cell] }, '.'];
  }
  if (argument.kind === 'cases' && argument.house !== undefined)
    return ['Look at what follows from each place for one digit in ', { houses: [argument.house] }, '.'];
  const { cells } = argument.cases[0].supposed;
  return [`Look at what follows from the ${cells.length > 1 ? 'combinations' : 'candidates'} of `, { cells }, '.'];
}

function directName({ ground }: Use, { geometry }: Phrases): string {
  if (ground.kind !== 'tie') return 'A digit that must be held';
  const { rule } = ground.tie;
  return rule === undefined ? 'Sums together' : capitalised(ruleName(rule, geometry));
}

function nameOf(argument: Argument, phrases: Phrases): string {
  if (argument.kind === 'direct') return directName(argument.use, phrases);
  if (argument.kind === 'cases') return 'Forcing chain by cases';
  return kindOf(argument) === 'nested' ? 'Nested forcing chain' : 'Forcing chain to a contradiction';
}

export function describeArgued({ argument, base }: Argued, phrases: Phrases): Wording {
  const reason = argumentStatements(new Telling(phrases, base), argument);
  return { look: lookAt(argument), name: nameOf(argument, phrases), reason };
}
