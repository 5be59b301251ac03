import { CLASSIC, clueCount, geometryOf, isClassic, isMark, type Position } from '@deduce/core/sudoku';
import type { Finding } from '@deduce/engine/sudoku';
import { useRef } from 'preact/hooks';
import { coachWorker } from '../../workers/client.ts';
import { useAnswer } from '../../workers/useAnswer.ts';
import { judging } from '../open/judging.ts';
import { searching } from '../open/searching.ts';
import { isBroken } from '../open/useFault.ts';
import { faultOf } from '../open/verdict.ts';
import { decidingClues } from './deciding.ts';
import { type Findings, ofBroken, ofSeveral, ofUnique } from './findings.ts';

/** Below this many clues a classic puzzle is always ambiguous, and saying so would be noise. */
const FEWEST_CLUES = 17;

/** Solutions are counted no further. */
const MOST_SOLUTIONS = 1000;

/** A drag changes the draft at every cell, and a search that is cut short costs a new worker. */
const PAUSE_MS = 120;

async function judgingAfterPause(puzzle: Position, signal: AbortSignal): Promise<Finding> {
  if (!isClassic(puzzle.variant)) await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  signal.throwIfAborted();
  return judging(puzzle, signal);
}

export const UNBEGUN: Findings = { title: 'Create a puzzle', cells: [] };

interface Wishes {
  /** Looks for a deciding clue even in a grid that has too many solutions to count. */
  isCurious: boolean;
  /** Ends the searches, and keeps what they have found. */
  isStopped: boolean;
}

/** What there is to say of a puzzle of sound structure, growing as the answers come. Undefined until the verdict. */
export function useFindings(puzzle: Position | undefined, { isCurious, isStopped }: Wishes): Findings | undefined {
  function useSearch<T>(
    isWanted: boolean,
    search: (of: Position, signal: AbortSignal) => Promise<T>,
  ): { value: T } | undefined {
    const kept = useRef<{ of: Position; value: T }>(undefined);
    const known = kept.current?.of === puzzle ? kept.current : undefined;
    const asked = isWanted && !isStopped && known === undefined ? puzzle : undefined;
    useAnswer(asked, async (signal) => {
      const answer = asked && { of: asked, value: await search(asked, signal) };
      if (answer && !signal.aborted) kept.current = answer;
    });
    return known;
  }
  const geometry = geometryOf(puzzle?.variant ?? CLASSIC);
  const clues = puzzle ? clueCount(puzzle.givens) : 0;
  const isEmpty = clues === 0 && !geometry.variant.rules.some(isMark);
  const isEarly = isEmpty || (isClassic(geometry.variant) && clues < FEWEST_CLUES);

  const verdict = useSearch(
    puzzle !== undefined && (!isEmpty || geometry.variant.rules.length > 0),
    judgingAfterPause,
  )?.value;
  const isUnique = verdict?.status === 'unique';
  const isSeveral = verdict?.status === 'multiple' && !isEarly;
  const hasNone = puzzle !== undefined && isBroken(puzzle, verdict);
  const isSolvable = isUnique || isSeveral;
  // One worker takes these in turn, so the quickest and most wanted come first.
  const possible = useSearch(isSolvable, (of, signal) => searching(of, signal)((api) => api.trueCandidates(of)));
  const logic = useSearch(isSolvable, (of, signal) => coachWorker.run((api) => api.logic(of), signal));
  const clash = useSearch(hasNone, (of, signal) => searching(of, signal)((api) => api.clash(of)));
  const suspects = useSearch(hasNone, (of, signal) => searching(of, signal)((api) => api.suspects(of)));
  const count = useSearch(isSeveral, (of, signal) =>
    searching(of, signal)((api) => api.countSolutions(of, MOST_SOLUTIONS + 1)),
  );
  const isSurveying = isSeveral && (isCurious || (count?.value ?? Infinity) <= MOST_SOLUTIONS);
  const survey = useSearch(isSurveying, (of, signal) => searching(of, signal)((api) => api.survey(of)));
  const needsMore = survey?.value?.deciders.length === 0;
  const together = useSearch(needsMore, (of, signal) =>
    searching(of, signal)((api) => decidingClues(of.givens, (givens) => api.judge({ ...of, givens, grid: givens }))),
  );
  const spareMarks = useSearch(isUnique, (of, signal) => searching(of, signal)((api) => api.spareMarks(of)));
  const spareGivens = useSearch(isUnique, (of, signal) => searching(of, signal)((api) => api.spareClues(of)));
  const appraisal = useSearch(isUnique, (of, signal) => coachWorker.run((api) => api.appraise(of), signal));

  if (puzzle === undefined) return undefined;
  if (isEarly && (verdict?.status ?? 'multiple') === 'multiple') return UNBEGUN;
  if (verdict === undefined) return undefined;
  if (isUnique) {
    const found = { solution: verdict.solution, spareGivens, spareMarks, appraisal, logic };
    return { ...ofUnique(puzzle, found), possible: possible?.value };
  }
  const isBusy = !possible || !logic || !count || (isSurveying && !survey) || (needsMore && !together);
  if (isSeveral) {
    const found = { count, possible, logic, survey, together, isBusy };
    return { ...ofSeveral(puzzle, MOST_SOLUTIONS, found), possible: possible?.value };
  }
  return hasNone ? ofBroken(puzzle, verdict, clash, suspects) : faultOf(verdict, geometry);
}
