import { type Cell, CLASSIC_GEOMETRY, clueCount, type Grid, makeGrid } from '@deduce/core/sudoku';
import { jobWorker, scanWorker } from '../../workers/client.ts';
import { useAnswer } from '../../workers/useAnswer.ts';
import { faultOf, named } from '../verdict.ts';

/** Below this many clues a puzzle is always ambiguous, and showing where would be noise. */
const FEWEST_CLUES = 17;

/** What the editor says of a draft. */
export interface Findings {
  title: string;
  text: string;
  /** The cells that the text is about. */
  cells: Cell[];
  isProblem?: boolean;
  /** `expert, rated 4.2`, once that is known. */
  difficulty?: string;
}

/** Undefined while the draft is being checked. */
export function useFindings(grid: Grid): Findings | undefined {
  const puzzle = makeGrid(grid);
  const examined = useAnswer(puzzle, () => scanWorker.run((api) => api.examine(grid)));
  const isUnique = examined?.verdict.status === 'unique';
  const appraisal = useAnswer(isUnique && puzzle, async (signal) =>
    isUnique ? jobWorker.run((api) => api.appraise(grid), signal) : undefined,
  );
  if ((examined?.verdict.status ?? 'multiple') === 'multiple' && clueCount(grid) < FEWEST_CLUES) {
    const text = 'Type the givens row by row, with 0, a dot or Space for a blank. Or paste a puzzle.';
    return { title: 'Create a puzzle', text, cells: [] };
  }
  if (examined === undefined) return undefined;
  const fault = faultOf(examined.verdict, CLASSIC_GEOMETRY);
  if (fault !== undefined) return { ...fault, isProblem: true };
  const cells = examined.redundant ?? [];
  const rated = appraisal?.rating === null ? 'unrated' : `rated ${appraisal?.rating.toFixed(1)}`;
  return {
    title: 'One solution',
    text:
      cells.length > 0
        ? `Any one of the outlined clues could go: ${named(cells, CLASSIC_GEOMETRY)}.`
        : 'Every clue is needed.',
    cells,
    difficulty: appraisal === undefined ? 'rating it…' : `${appraisal.level}, ${rated}`,
  };
}
