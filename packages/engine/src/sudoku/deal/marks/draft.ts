// A puzzle with lines, dots and the like: the marks come first, then the givens that the player cannot do without, and
// then the marks that the player can do without go.
import type { Random } from '@deduce/core';
import type { Grid, Puzzle } from '@deduce/core/sudoku';
import { type Aim, anyUnique, type Look } from '../aim.ts';
import type { Kind } from '../kind.ts';
import type { Singles } from '../singles.ts';
import { cluesOf } from './clues.ts';
import { isWellSpread, type Motif } from './layout.ts';
import { Lines } from './lines.ts';
import { PROPOSERS } from './proposers.ts';
import { Thinner } from './thin.ts';

/** The share of the cells that lines cover, by themselves and beside other marks. */
const LINE_SHARES = { alone: 0.48, mixed: 0.3 };

/** A puzzle that meets its aim, if this draft does. Its solution is `start`, unless its lines needed another. */
export function draftMarked(
  kind: Kind,
  houses: Singles,
  start: Grid,
  { isStrict, ...look }: Look & { isStrict: boolean },
  asked: Aim | undefined,
  random: Random,
): { puzzle: Puzzle; solution: Grid } | undefined {
  const base = houses.geometry;
  const proposers = Object.entries(PROPOSERS).flatMap(([word, proposer]) =>
    proposer && kind.rules.some((rule) => rule === word) ? proposer : [],
  );
  const ofLines = proposers.filter((proposer) => proposer.shape === 'line');
  const lines = new Lines(houses, start, look.symmetry, random);
  lines.draw(ofLines, LINE_SHARES[ofLines.length === new Set(kind.rules).size ? 'alone' : 'mixed']);
  const { solution } = lines;
  const clues: Motif[] = [];
  for (const proposer of proposers) {
    if (proposer.shape !== 'line')
      clues.push(...cluesOf(proposer, base, solution, [...lines.motifs, ...clues], look.symmetry, random));
  }
  // The longest lines were drawn first, and are the last to go.
  const motifs = [...random.shuffle(clues), ...lines.motifs.toReversed()];
  const looksWell = (some: readonly Motif[]): boolean => isWellSpread(some, proposers, base);
  if (!looksWell(motifs)) return undefined;
  const aim = { ...(asked ?? anyUnique(solution)), ...look };
  const puzzle = new Thinner(base.variant, solution, aim, looksWell, random).thin(motifs, isStrict);
  return puzzle && { puzzle, solution };
}
