// The search for a candidate that leads to a contradiction.
import { members } from '../../../board/bits.ts';
import { type Case, lengthOf, type Supposing } from './argument.ts';
import { type Guess, guessesIn, lossOf } from './guess.ts';
import { cheapest, lawsIn, MOST_CUT, MOST_SHORTENED, SHORT, type Suppositions } from './suppositions.ts';

/** Suppositions are followed for this many rounds, and further only if that gives no short proof. */
const ROUNDS = [2, 4, Infinity];
/** A long proof may grow by this factor to remove one more digit. */
const STRETCH = 1.5;

/** Supposes more digits of the cell at once, where the same laws refute them all in few more statements. */
function widened(on: Suppositions, narrow: Case): Case {
  const { cells } = narrow.supposed;
  const allowed = on.only(lawsIn(narrow));
  let best = narrow;
  for (const index of members(on.base[cells[0]] & ~narrow.supposed.digits)) {
    const other = on.caseOf({ cells, digits: best.supposed.digits | (1 << index) }, [], allowed);
    if (other !== undefined && lengthOf(other) <= (lengthOf(narrow) < SHORT ? SHORT - 1 : STRETCH * lengthOf(narrow)))
      best = other;
  }
  return best;
}

/** Whether a guess that led to no contradiction on an earlier board still leads to none. */
function isStillSettled(on: Suppositions, { key }: Guess): boolean {
  const { base, trial, settled } = on;
  const known = settled.get(key);
  if (known === undefined) return false;
  if (trial.load(known).meet(base).follow() === 'broken') return !settled.delete(key);
  known.set(trial.digits);
  return true;
}

export function byContradiction(on: Suppositions): Supposing | undefined {
  const { trial } = on;
  let open = guessesIn(on.base).filter((guess) => !isStillSettled(on, guess));
  let best: Case[] = [];
  for (const rounds of ROUNDS) {
    const refuted: { guess: Guess; moveCount: number }[] = [];
    open = open.filter((guess) => {
      const ending = on.start(guess).follow(rounds);
      if (ending === 'settled') on.settled.set(guess.key, trial.digits.slice());
      if (ending === 'broken') refuted.push({ guess, moveCount: trial.moveCount });
      return ending === 'open';
    });
    const likely = cheapest(refuted, MOST_CUT, (each) => (each.moveCount + SHORT) / on.worthOf([lossOf(each.guess)]));
    const cases = on.bestRefutation(
      likely.flatMap(({ guess }) => on.caseOf(guess, []) ?? []),
      MOST_SHORTENED,
    );
    const hopeful = cases.filter((each, at) => at === 0 || lengthOf(each) <= 2 * SHORT);
    best = on.bestRefutation([...best, ...hopeful.map((each) => widened(on, on.shortened(each, [])))], 1);
    if (best.length > 0 && lengthOf(best[0]) < SHORT) break;
  }
  return best.length === 0 ? undefined : { kind: 'contradiction', cases: best, losses: [lossOf(best[0].supposed)] };
}
