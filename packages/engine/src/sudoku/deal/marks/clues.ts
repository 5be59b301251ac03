// Marks that are read off a solution.
import type { Random } from '@deduce/core';
import type { Cell, Geometry, Grid } from '@deduce/core/sudoku';
import type { Symmetry } from '../../symmetry.ts';
import { imagesOf, type Motif } from './layout.ts';
import type { ClueProposer } from './proposers.ts';

/** A mark on an edge keeps clear of other marks there, of lines, and of the bulb that may start a line. */
function freeEdges(base: Geometry, drawn: readonly Motif[]): Cell[][] {
  const paths = drawn.flatMap(({ proposer, paths: own }) => (proposer.shape === 'outside' ? [] : own));
  const starts = drawn.flatMap(({ proposer, paths: own }) =>
    proposer.shape === 'line' ? own.map(([first]) => first) : [],
  );
  return base
    .neighbours()
    .filter(
      (edge) =>
        !edge.some((cell) => starts.includes(cell)) && !paths.some((path) => edge.every((cell) => path.includes(cell))),
    );
}

/** The rows and columns, in the groups that a symmetry maps onto each other. */
function symmetricLines({ size, houses }: Geometry, symmetry: Symmetry): (readonly Cell[])[][] {
  const lines = houses.slice(0, 2 * size);
  return lines.flatMap((line) => {
    const images = imagesOf(line, symmetry, size);
    const group = lines.filter((other) => images.some((image) => image.every((cell) => other.includes(cell))));
    return group[0] === line ? [group] : [];
  });
}

/** Every mark of a rule that is true of a solution, and has room. Only the digits decide which edges have one. */
export function cluesOf(
  proposer: ClueProposer,
  base: Geometry,
  solution: Grid,
  drawn: readonly Motif[],
  symmetry: Symmetry,
  random: Random,
): Motif[] {
  const places =
    proposer.shape === 'edge' ? freeEdges(base, drawn).map((edge) => [edge]) : symmetricLines(base, symmetry);
  return places.flatMap((paths) => {
    const rules = paths.flatMap((cells) =>
      random
        .shuffle(
          proposer.rulesOn(
            cells,
            cells.map((cell) => solution[cell]),
          ),
        )
        .slice(0, 1),
    );
    return rules.length === paths.length ? { proposer, rules, paths } : [];
  });
}
