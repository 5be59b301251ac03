import { type Cell, type Geometry, type Rule, type Variant } from '@deduce/core/sudoku';
import { orbitsOf, type Symmetry } from '../../symmetry.ts';
import type { ClueProposer, LineProposer } from './proposers.ts';

type Proposer = LineProposer | ClueProposer;

/** Marks that a symmetry maps onto each other, and that stay or go together. */
export interface Motif {
  proposer: Proposer;
  rules: readonly Rule[];
  /** The cells of each rule. */
  paths: readonly (readonly Cell[])[];
}

/** The fewest marks that a puzzle has, for each row of its grid. Two rules have half as many each. */
const FEWEST_A_ROW = { line: 0.6, edge: 1, outside: 0.8 };
/** The share of the regions that the marks reach at least. */
const REGIONS_REACHED = 0.85;

/** Some cells, and then their images under a symmetry. */
export function imagesOf(cells: readonly Cell[], symmetry: Symmetry, size: number): Cell[][] {
  const orbits = orbitsOf(symmetry, size);
  const own = cells.map((cell) => orbits.find((orbit) => orbit.includes(cell))!);
  return orbits
    .reduce((longest, orbit) => (orbit.length > longest.length ? orbit : longest))
    .map((_, turns) => own.map((orbit, at) => orbit[(orbit.indexOf(cells[at]) + turns) % orbit.length]));
}

/** Whether each rule has enough marks to give the puzzle its character, and no large part of the grid is bare. */
export function isWellSpread(motifs: readonly Motif[], proposers: readonly Proposer[], base: Geometry): boolean {
  const { size, regions } = base.variant;
  const reached = new Set(motifs.flatMap(({ paths }) => paths.flat()).map((cell) => regions[cell]));
  return proposers.every((proposer) => {
    const rules = motifs.flatMap((motif) => (motif.proposer === proposer ? motif.rules : []));
    const types = proposer.shape === 'line' ? [] : (proposer.types ?? []);
    return (
      rules.length >= (FEWEST_A_ROW[proposer.shape] * size) / proposers.length &&
      types.every((type) => rules.some((rule) => rule.type === type)) &&
      reached.size >= REGIONS_REACHED * size
    );
  });
}

export function withMotifs(base: Variant, motifs: readonly Motif[]): Variant {
  return motifs.length === 0 ? base : { ...base, rules: [...base.rules, ...motifs.flatMap(({ rules }) => rules)] };
}
