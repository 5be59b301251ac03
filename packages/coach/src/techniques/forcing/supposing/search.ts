// The search for a short argument: by one law, by a contradiction, by cases, and last by suppositions within one.
import type { Board } from '../../../board/board.ts';
import { ANY } from '../laws/law.ts';
import type { Argument } from './argument.ts';
import { byCases } from './by-cases.ts';
import { byContradiction } from './by-contradiction.ts';
import { nested } from './nested.ts';
import { absencesOf, spelledOut } from './spelling-out.ts';
import { Suppositions } from './suppositions.ts';

function direct({ trial, base }: Suppositions): Argument | undefined {
  const { laws, outcome } = trial;
  const law = laws.findIndex((each) => outcome.of(each, base, ANY));
  if (law < 0) return undefined;
  const losses = Array.from(outcome.cells.subarray(0, outcome.count), (cell, at) => ({
    cell,
    digits: outcome.lost[at],
  }));
  const use = { law, ground: laws[law].ground, topic: outcome.topic, premises: [], losses, isSilent: false };
  return { kind: 'direct', use: { ...use, absences: absencesOf(trial, use, base, base) }, losses };
}

let last: Suppositions | undefined;

/** The best argument on a board, which depends on nothing but the board. */
export function findArgument(board: Board): Argument | undefined {
  if (last?.tables !== board.tables || last.grid.some((digit, cell) => digit !== board.grid[cell]))
    last = new Suppositions(board);
  last.load(board);
  const { trial, base } = last;
  if (trial.laws.some((law) => trial.outcome.of(law, base, ANY) && trial.outcome.isBroken)) return undefined;
  const best = direct(last) ?? byContradiction(last) ?? byCases(last) ?? nested(last);
  if (best === undefined || best.kind === 'direct') return best;
  return { ...best, cases: best.cases.map((each) => spelledOut(trial, each, base, base)) };
}
