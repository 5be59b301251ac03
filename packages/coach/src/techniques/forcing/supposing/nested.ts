// The search for a candidate that leads to a contradiction once others are supposed, and refuted, within it.
import { ifDecided, Solver } from '@deduce/engine/sudoku';
import { size } from '../../../board/bits.ts';
import { type Digits, isSingle } from '../laws/law.ts';
import { type Case, lengthOf, type Supposing } from './argument.ts';
import { cut } from './cut.ts';
import { type Guess, guessesIn, guessOf, lossOf } from './guess.ts';
import { cheapest, MOST_WORTH, type Suppositions } from './suppositions.ts';
import { REFUTED } from './trial.ts';

/** The work after which nested suppositions settle for the best argument so far, and after which they give up. */
const [ENOUGH_WORK, MOST_WORK] = [100_000, 12_000_000];
/** The guesses within a supposition are put in order again after one that costs the board more losses than this. */
const MANY_LOSSES = 8;
/** The most inner suppositions of a proof that is then tried without each. */
const MOST_THINNED = 24;
/** More guesses than this would take the solver longer than the search that they might spare. */
const MOST_GUESSES = 300;

function hasSeveralSolutions({ tables: { geometry }, grid, base }: Suppositions): boolean {
  const solver = new Solver(geometry.variant, { maxGuesses: MOST_GUESSES });
  const struck = base.map((own) => geometry.allDigits & ~own);
  return ifDecided(() => solver.count(grid, 2, struck)) === 2;
}

function countOf(digits: Digits): number {
  let count = 0;
  for (const own of digits) count += size(own);
  return count;
}

/** How much the trial's board narrows without a guess. */
function gainOf(on: Suppositions, { cells, digits }: Guess): number {
  const { trial } = on;
  const [moveCount, lossCount] = [trial.moveCount, trial.lossCount];
  const isBroken = trial.suppose({ cells, digits: ~digits }).follow(3) === 'broken';
  let gain = isBroken ? MOST_WORTH : 0;
  for (let at = lossCount; at < trial.lossCount; at++)
    gain += size(trial.lost[at]) / (size(trial.digits[trial.losers[at]]) || 1) ** 2;
  trial.undo(moveCount);
  return gain;
}

/** Whether a guess leads to a contradiction. If so, the trial goes on without it. If not, it adds to `harmless`. */
function takesAway(on: Suppositions, guess: Guess, harmless?: Digits): boolean {
  const { trial } = on;
  const before = trial.moveCount;
  const isRefuted = trial.suppose(guess).follow() === 'broken';
  // A digit that a harmless guess places is harmless too.
  if (!isRefuted && harmless) trial.digits.forEach((own, cell) => isSingle(own) && (harmless[cell] |= own));
  trial.undo(before);
  if (isRefuted) trial.suppose({ cells: guess.cells, digits: ~guess.digits }, REFUTED).follow();
  return isRefuted;
}

function isOpen(on: Suppositions, { cells: [cell], digits }: Guess): boolean {
  return !isSingle(on.trial.digits[cell]) && (on.trial.digits[cell] & digits) !== 0;
}

/**
 * Within a supposition, takes away guesses that lead to a contradiction, until the supposition does so too. Those
 * whose loss narrows most go first.
 */
function refutesWithin(on: Suppositions, guesses: Guess[], deadline: number): boolean {
  const { trial } = on;
  for (let isChanged = true; isChanged && !trial.isBroken;) {
    isChanged = false;
    const harmless = new Uint16Array(trial.digits.length);
    const open = guesses.filter((guess) => isOpen(on, guess));
    for (const guess of cheapest(open, Infinity, (each) => -gainOf(on, each))) {
      if (!isOpen(on, guess) || (harmless[guess.cells[0]] & guess.digits) !== 0) continue;
      if (trial.work > deadline) return false;
      const before = trial.lossCount;
      if (!takesAway(on, guess, harmless)) continue;
      isChanged = true;
      if (trial.isBroken || trial.lossCount - before > MANY_LOSSES) break;
    }
  }
  return trial.isBroken;
}

/** Tries a nested case without each of its inner suppositions in turn. */
function thinned(on: Suppositions, whole: Case): Case {
  const innerOf = ({ lines }: Case): Guess[] =>
    lines.flatMap((line) => ('lines' in line ? guessOf(line.supposed.cells[0], line.supposed.digits) : []));
  let best = whole;
  let inner = innerOf(whole);
  for (const { key } of inner.length > MOST_THINNED ? [] : inner) {
    const others = inner.filter((each) => each.key !== key);
    if (others.length === inner.length) continue;
    on.start(whole.supposed).follow();
    for (const guess of others) if (!on.trial.isBroken && isOpen(on, guess)) takesAway(on, guess);
    const other = on.trial.isBroken ? cut(on.trial, whole.supposed, 0, new Uint16Array(on.base.length)) : best;
    if (lengthOf(other) < lengthOf(best)) [best, inner] = [other, innerOf(other)];
  }
  return best;
}

export function nested(on: Suppositions): Supposing | undefined {
  const { trial, base } = on;
  // With several solutions there may be no argument at all, and it would take long to find that out.
  if (hasSeveralSolutions(on)) return undefined;
  const all = countOf(base);
  const reach = (guess: Guess): number => all - countOf(on.settled.get(guess.key) ?? base);
  const guesses = guessesIn(base);
  const likely = cheapest(guesses, Infinity, (guess) => -reach(guess) * on.worthOf([lossOf(guess)]) ** 0.25);
  const cases: Case[] = [];
  trial.work = 0;
  for (const guess of likely) {
    if (trial.work > (cases.length > 0 ? ENOUGH_WORK : MOST_WORK)) break;
    on.start(guess).follow();
    if (refutesWithin(on, guesses, cases.length === 0 ? MOST_WORK : 2 * ENOUGH_WORK))
      cases.push(cut(trial, guess, 0, new Uint16Array(base.length)));
  }
  const best = on.bestRefutation(cases, 1).map((each) => thinned(on, each));
  return best.length === 0 ? undefined : { kind: 'contradiction', cases: best, losses: [lossOf(best[0].supposed)] };
}
