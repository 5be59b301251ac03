import { DEFAULT_MAX_GUESSES, Undecided } from '@deduce/engine/sudoku';
import type { Batch } from '@deduce/formats';
import type { Findings, Haste, InspectProgress, Questions, Status } from './findings.ts';
import { Inspection } from './inspection.ts';

/** A search that may not take long gives up after this many guesses, and is left for another time. */
const QUICK_GUESSES = 5_000;

/** The statuses that a search has given, as opposed to the reader or a look for clashes. */
const SOLVED_STATUSES: readonly Status[] = ['unique', 'multiple', 'unsolvable'];

/** Whether any question needs more of a packed puzzle than its status. */
function asksMore(batch: Batch, questions: Questions): boolean {
  const { minimal, minimize: seed, canon: canons, trueCandidates, stated, count, coach } = questions;
  const checksSolutions = stated === true && batch.solutions !== undefined;
  return [minimal, canons, trueCandidates].includes(true) || checksSolutions || (seed ?? count ?? coach) !== undefined;
}

/**
 * Answers the questions for every puzzle of a batch or, in `haste`, for the first ones. `onProgress` hears how a long
 * search or rating goes.
 */
export async function inspect(
  batch: Batch,
  questions: Questions,
  haste?: Haste,
  onProgress?: (progress: InspectProgress) => unknown,
): Promise<Findings> {
  const coaching = questions.coach === undefined ? undefined : await import('./coaching.ts');
  const deadline = Date.now() + (haste?.patienceMs ?? Infinity);
  const { maxGuesses = DEFAULT_MAX_GUESSES } = questions;
  const onGuesses = (guesses: number): unknown => onProgress?.({ guesses, maxGuesses });
  const inspection = new Inspection(batch, questions);

  let index = asksMore(batch, questions) || (batch.variants?.size ?? 0) > 0 ? 0 : batch.count;
  for (; index < batch.count && (index === 0 || Date.now() < deadline); index++) {
    const mustBeQuick = haste !== undefined && (haste.isQuickOnly || index > 0);
    const limit = mustBeQuick ? Math.min(maxGuesses, QUICK_GUESSES) : maxGuesses;
    try {
      inspection.search(index, { maxGuesses: limit, onProgress: mustBeQuick ? undefined : onGuesses });
    } catch (error) {
      if (!(error instanceof Undecided)) throw error;
      if (limit < maxGuesses) break;
      inspection.add(index, { status: 'undecided', message: error.message });
    }
    if (coaching === undefined) continue;
    const status = inspection.statusAt(index);
    const position = inspection.positionAt(index);
    const hasProgress = batch.extras.has(index) || batch.variants?.has(index) === true;
    const mayBeMistaken = questions.position === true && hasProgress && SOLVED_STATUSES.includes(status);
    const mistake = mayBeMistaken ? coaching.describeMistake(position) : undefined;
    if (mistake !== undefined) inspection.add(index, { status: 'unsolvable', message: mistake });
    else if (status === 'unique' || (status === 'multiple' && questions.coach !== 'rate')) {
      const answer =
        mustBeQuick && (haste.isQuickOnly || questions.position !== true)
          ? coaching.coachIfQuick(questions, position, status === 'unique')
          : coaching.coach(questions, position, onProgress);
      if (answer === undefined) break;
      inspection.add(index, answer);
    }
  }
  const { statuses, solutions, canons, scans, details } = inspection.findings;
  return {
    statuses: statuses.subarray(0, index),
    solutions: questions.solutions === true ? solutions : undefined,
    canons,
    scans,
    details,
  };
}
