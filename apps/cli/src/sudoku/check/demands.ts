// What `validate` can ask of a puzzle beyond one solution. Each check gives its problem, or nothing.
import type { Level } from '@deduce/coach';
import { counted } from '@deduce/core';
import { BLANK, clueCount, symbolOf, variantName } from '@deduce/core/sudoku';
import { orbitsOf, type Symmetry } from '@deduce/engine/sudoku';
import type { Range } from '../../frame/options.ts';
import type { Outcome, Problem } from '../report/outcome.ts';

export interface Demands {
  isClassic: boolean;
  needsSolution: boolean;
  solutionField?: string;
  /** Any of these. Empty for no demand. */
  level: readonly Level[];
  rating?: Range;
  clues?: Range;
  symmetry?: Symmetry;
}

type Check = (outcome: Outcome, demands: Demands) => Problem | undefined;

function isWithin(value: number, [least, most]: Range): boolean {
  return value >= least && value <= most;
}

function inWords([least, most]: Range, decimals: number): string {
  return [...new Set([least, most])].map((end) => end.toFixed(decimals)).join(' to ');
}

const classic: Check = ({ variant, isClassic }, demands) =>
  demands.isClassic && !isClassic ? { word: 'not-classic', message: `it is ${variantName(variant)}` } : undefined;

const solution: Check = ({ hasStatedSolution, missingSolution }, { needsSolution, solutionField }) =>
  needsSolution && !hasStatedSolution && missingSolution === undefined
    ? { word: 'missing-solution', message: `it states no solution${solutionField ? ` under "${solutionField}"` : ''}` }
    : undefined;

const minimal: Check = ({ detail, givens, geometry }, { symmetry = 'none' }) => {
  if (detail.redundant === undefined) return undefined;
  const orbits = orbitsOf(symmetry, geometry.size);
  const spare = orbits.map((orbit) => orbit.filter((cell) => detail.redundant!.includes(cell)));
  const [first, ...others] = spare.filter((cells) => cells.length > 0);
  const named = first.map((cell) => `${symbolOf(givens[cell])} at ${geometry.cellName(cell)}`).join(' and ');
  const more = others.length > 0 ? `, or one of ${others.length} more` : '';
  const message = first.length === 1 ? `the clue ${named} could go` : `the clues ${named} could go together`;
  return { word: 'not-minimal', message: message + more };
};

const level: Check = ({ detail: { rating: found } }, { level: levels }) =>
  found && levels.length > 0 && !levels.includes(found.level)
    ? { word: 'wrong-level', message: `it is ${found.level}, not ${levels.join(' or ')}` }
    : undefined;

const rating: Check = ({ detail: { rating: found }, variant, isClassic }, { rating: range }) => {
  if (found === undefined || range === undefined) return undefined;
  if (!isClassic)
    return { word: 'wrong-rating', message: `it is ${variantName(variant)}, and only classic puzzles are rated` };
  if (found.rating !== null && isWithin(found.rating, range)) return undefined;
  const figure = found.rating?.toFixed(1) ?? `above ${range[1].toFixed(1)}`;
  return { word: 'wrong-rating', message: `it is rated ${figure}, not ${inWords(range, 1)}` };
};

const clues: Check = ({ givens }, { clues: range }) =>
  range && !isWithin(clueCount(givens), range)
    ? { word: 'wrong-clues', message: `it has ${counted(clueCount(givens), 'clue')}, not ${inWords(range, 0)}` }
    : undefined;

const symmetric: Check = ({ givens, geometry: { size, cellName } }, { symmetry = 'none' }) => {
  for (const orbit of symmetry === 'none' ? [] : orbitsOf(symmetry, size)) {
    const clue = orbit.find((cell) => givens[cell] !== BLANK);
    const blank = orbit.find((cell) => givens[cell] === BLANK);
    if (clue === undefined || blank === undefined) continue;
    return {
      word: 'not-symmetric',
      message: `${cellName(clue)} has a clue, so ${symmetry} needs one at ${cellName(blank)}`,
    };
  }
  return undefined;
};

export function unmet(outcome: Outcome, demands: Demands): Problem[] {
  return [classic, solution, minimal, level, rating, clues, symmetric].flatMap(
    (check) => check(outcome, demands) ?? [],
  );
}
