// The search for a short argument: by one law, by a contradiction, by cases, and last by suppositions within one.
import { type Cell, digitBit, type DigitSet, type Grid, MAX_SIZE } from '@deduce/core/sudoku';
import { ifDecided, Solver } from '@deduce/engine/sudoku';
import { lowest, members, size } from '../../../board/bits.ts';
import type { Board } from '../../../board/board.ts';
import type { Tables } from '../../../board/tables.ts';
import { fits } from '../laws/sets.ts';
import { ANY, type Digits, isSingle, type Loss } from '../laws/law.ts';
import { lawsOf } from '../laws/lawbook.ts';
import { type Argument, type Case, lengthOf } from './argument.ts';
import { cut } from './cut.ts';
import { absencesOf, spelledOut } from './spelling-out.ts';
import { type LawSet, REFUTED, type Supposed, Trial } from './trial.ts';

/** A proof of more statements than this, and one for its premises, is hard to keep in mind. */
const SHORT = 7;
/** A longer proof costs more than any short one, whatever it leads to. */
const LONG_COST = 1000;
/** Suppositions are followed for this many rounds, and further only if that gives no short proof. */
const ROUNDS = [2, 4, Infinity];
/** How many of the arguments that look best are cut, and how many of those are then shortened. */
const [MOST_CUT, MOST_SHORTENED] = [16, 3];
const MOST_CASES = 5;
/** The work after which nested suppositions settle for the best argument so far, and after which they give up. */
const [ENOUGH_WORK, MOST_WORK] = [100_000, 12_000_000];
/** No step is worth more than this, so that a short proof beats a long one that leads further. */
const MOST_WORTH = 12;
/** A long proof may grow by this factor to remove one more digit. */
const STRETCH = 1.5;

/** The guesses within a supposition are put in order again after one that costs the board more losses than this. */
const MANY_LOSSES = 8;
/** The most inner suppositions of a proof that is then tried without each. */
const MOST_THINNED = 24;

/** A candidate as a supposition. */
interface Guess extends Supposed {
  key: number;
}

type Supposing = Exclude<Argument, { kind: 'direct' }>;

type Split = Pick<Argument & { kind: 'cases' }, 'house' | 'tie'> & { options: Supposed[] };

function guessOf(cell: Cell, bit: DigitSet): Guess {
  return { cells: [cell], digits: bit, key: cell * MAX_SIZE + lowest(bit) };
}

function guessesIn(digits: Digits): Guess[] {
  const guesses: Guess[] = [];
  digits.forEach((own, cell) => {
    if (!isSingle(own)) for (let rest = own; rest !== 0; rest &= rest - 1) guesses.push(guessOf(cell, rest & -rest));
  });
  return guesses;
}

function lossOf({ cells: [cell], digits }: Supposed): Loss {
  return { cell, digits };
}

function countOf(digits: Digits): number {
  let count = 0;
  for (const own of digits) count += size(own);
  return count;
}

/** The first few of some items, by a cost that is worked out once for each. */
function cheapest<Item>(items: readonly Item[], count: number, costOf: (item: Item) => number): Item[] {
  const costed = items.map((item) => ({ item, cost: costOf(item) })).sort((a, b) => a.cost - b.cost);
  return costed.slice(0, count).map(({ item }) => item);
}

function lengthIn({ cases }: { cases: Case[] }): number {
  return cases.reduce((sum, each) => sum + lengthOf(each), Math.min(cases.length, 2));
}

function lawsIn({ lines }: Case): number[] {
  return lines.flatMap((line) => ('lines' in line ? lawsIn(line) : line.law));
}

/** More guesses than this would take longer than the search that they might spare. */
const MOST_GUESSES = 300;

function hasSeveralSolutions({ geometry }: Tables, grid: Grid, digits: Digits): boolean {
  const solver = new Solver(geometry.variant, { maxGuesses: MOST_GUESSES });
  return (
    ifDecided(() =>
      solver.count(
        grid,
        2,
        digits.map((own) => geometry.allDigits & ~own),
      ),
    ) === 2
  );
}

/** Searches the boards that have one grid. */
class ArgumentSearch {
  readonly tables: Tables;
  readonly grid: Grid;
  private readonly trial: Trial;
  private base: Digits;
  /** By a guess's key, all that follows from it, if that has no contradiction. It saves work, and changes no result. */
  private readonly settled = new Map<number, Digits>();

  constructor(board: Board) {
    this.tables = board.tables;
    this.grid = board.grid.slice();
    this.trial = new Trial(lawsOf(board), board.geometry.cellCount, board.geometry.size);
    this.base = new Uint16Array(this.grid.length);
  }

  find(board: Board): Argument | undefined {
    const base = board.candidates.map((digits, cell) => digits | digitBit(board.grid[cell]));
    if (base.some((digits, cell) => (digits & ~this.base[cell]) !== 0)) this.settled.clear();
    this.base = base;
    if (this.trial.laws.some((law) => this.trial.outcome.of(law, base, ANY) && this.trial.outcome.isBroken))
      return undefined;
    const direct = this.direct();
    if (direct !== undefined) return direct;
    const best = this.byContradiction() ?? this.byCases() ?? this.nested();
    return best && { ...best, cases: best.cases.map((each) => spelledOut(this.trial, each, base, base)) };
  }

  private direct(): Argument | undefined {
    const { laws, outcome } = this.trial;
    const law = laws.findIndex((each) => outcome.of(each, this.base, ANY));
    if (law < 0) return undefined;
    const losses = Array.from(outcome.cells.subarray(0, outcome.count), (cell, at) => ({
      cell,
      digits: outcome.lost[at],
    }));
    const use = { law, ground: laws[law].ground, topic: outcome.topic, premises: [], losses, isSilent: false };
    return { kind: 'direct', use: { ...use, absences: absencesOf(this.trial, use, this.base, this.base) }, losses };
  }

  private start(supposed: Supposed): Trial {
    return this.trial.load(this.base).suppose(supposed);
  }

  /** What some losses soon lead to: one for each halving of a cell's digits, and one more for each digit placed. */
  private worthOf(losses: Loss[]): number {
    const { base, trial } = this;
    trial.load(base);
    for (const { cell, digits } of losses) if (!trial.isBroken) trial.suppose({ cells: [cell], digits: ~digits });
    trial.follow(4);
    let worth = 0;
    trial.digits.forEach((own, cell) => {
      if (own !== base[cell]) worth += Math.log2(size(base[cell]) / (size(own) || 1)) + (isSingle(own) ? 1 : 0);
    });
    return Math.min(worth, MOST_WORTH);
  }

  /** The shorter an argument, and the more it leads to, the less it costs. */
  private costOf({ cases, losses }: { cases: Case[]; losses: Loss[] }): number {
    const length = lengthIn({ cases });
    return (length > SHORT ? LONG_COST * Math.sqrt(length) : length + 2) / this.worthOf(losses);
  }

  /** The case in which a supposition leads to some losses, or with none to a contradiction, if it does. */
  private caseOf(supposed: Supposed, losses: Loss[], allowed?: LawSet): Case | undefined {
    const trial = this.start(supposed);
    trial.follow(Infinity, allowed);
    const isShown = losses.length > 0 && losses.every(({ cell, digits }) => (trial.digits[cell] & digits) === 0);
    if (!isShown && !trial.isBroken) return undefined;
    const needs = new Uint16Array(this.base.length);
    if (!trial.isBroken) for (const { cell, digits } of losses) needs[cell] = digits;
    return cut(trial, supposed, 0, needs);
  }

  private only(laws: number[]): LawSet {
    return this.trial.setOf([...this.base.keys(), ...laws]);
  }

  /** Tries a case without each of its laws in turn, since the first way to a loss is not always the shortest. */
  private shortened(whole: Case, losses: Loss[]): Case {
    let best = whole;
    let laws = lawsIn(whole);
    for (const law of new Set(laws)) {
      if (this.trial.isCellLaw(law) || !laws.includes(law)) continue;
      const other = this.caseOf(best.supposed, losses, this.only(laws.filter((each) => each !== law)));
      if (other !== undefined && lengthOf(other) < lengthOf(best)) [best, laws] = [other, lawsIn(other)];
    }
    return best;
  }

  /** Supposes more digits of the cell at once, where the same laws refute them all in few more statements. */
  private widened(narrow: Case): Case {
    const { cells } = narrow.supposed;
    const allowed = this.only(lawsIn(narrow));
    let best = narrow;
    for (const index of members(this.base[cells[0]] & ~narrow.supposed.digits)) {
      const other = this.caseOf({ cells, digits: best.supposed.digits | (1 << index) }, [], allowed);
      if (other !== undefined && lengthOf(other) <= (lengthOf(narrow) < SHORT ? SHORT - 1 : STRETCH * lengthOf(narrow)))
        best = other;
    }
    return best;
  }

  private bestRefutation(cases: Case[], count: number): Case[] {
    return cheapest(cases, count, (each) => this.costOf({ cases: [each], losses: [lossOf(each.supposed)] }));
  }

  /** Whether a guess that led to no contradiction on an earlier board still leads to none. */
  private isStillSettled({ key }: Guess): boolean {
    const { base, trial, settled } = this;
    const known = settled.get(key);
    if (known === undefined) return false;
    if (trial.load(known).meet(base).follow() === 'broken') return !settled.delete(key);
    known.set(trial.digits);
    return true;
  }

  private byContradiction(): Supposing | undefined {
    const { trial } = this;
    let open = guessesIn(this.base).filter((guess) => !this.isStillSettled(guess));
    let best: Case[] = [];
    for (const rounds of ROUNDS) {
      const refuted: { guess: Guess; moveCount: number }[] = [];
      open = open.filter((guess) => {
        const ending = this.start(guess).follow(rounds);
        if (ending === 'settled') this.settled.set(guess.key, trial.digits.slice());
        if (ending === 'broken') refuted.push({ guess, moveCount: trial.moveCount });
        return ending === 'open';
      });
      const likely = cheapest(
        refuted,
        MOST_CUT,
        (each) => (each.moveCount + SHORT) / this.worthOf([lossOf(each.guess)]),
      );
      const cases = this.bestRefutation(
        likely.flatMap(({ guess }) => this.caseOf(guess, []) ?? []),
        MOST_SHORTENED,
      );
      const hopeful = cases.filter((each, at) => at === 0 || lengthOf(each) <= 2 * SHORT);
      best = this.bestRefutation([...best, ...hopeful.map((each) => this.widened(this.shortened(each, [])))], 1);
      if (best.length > 0 && lengthOf(best[0]) < SHORT) break;
    }
    return best.length === 0 ? undefined : { kind: 'contradiction', cases: best, losses: [lossOf(best[0].supposed)] };
  }

  /** The ways to split a board into a few cases. */
  private splits(): Split[] {
    const { base } = this;
    const { houses, cells, digits } = this.tables.geometry;
    const byCell = cells.map((cell) => ({ options: members(base[cell]).map((index) => guessOf(cell, 1 << index)) }));
    const byPlace = houses.flatMap((own, house) =>
      digits.map(digitBit).map((bit) => ({
        house,
        options: own.filter((cell) => (base[cell] & bit) !== 0).map((cell) => guessOf(cell, bit)),
      })),
    );
    const bySet = this.trial.laws.flatMap(({ ground }) => {
      if (ground.kind !== 'tie' || ground.tie.sets === undefined) return [];
      const { tie } = ground;
      const sets = ground.tie.sets.filter((set) => fits(base, tie.cells, set));
      return { tie, options: sets.map((set) => ({ cells: tie.cells, digits: set })) };
    });
    return [...byCell, ...byPlace, ...bySet].filter(({ options: { length } }) => length > 1 && length <= MOST_CASES);
  }

  /** The digits that go in every case that has no contradiction. */
  private commonLosses(options: Supposed[], allowed?: LawSet[]): Loss[] {
    const gone = this.base.slice();
    options.forEach((option, at) => {
      let end = allowed === undefined && 'key' in option ? this.settled.get((option as Guess).key) : undefined;
      if (end === undefined && this.start(option).follow(Infinity, allowed?.[at]) === 'broken') return;
      end ??= this.trial.digits;
      for (let cell = 0; cell < gone.length; cell++) gone[cell] &= ~end[cell];
    });
    const losses: Loss[] = [];
    gone.forEach((digits, cell) => digits !== 0 && losses.push({ cell, digits }));
    // Where every case has a contradiction, the board has no solution.
    return losses.some(({ cell, digits }) => digits === this.base[cell]) ? [] : losses;
  }

  private byCases(): Supposing | undefined {
    const found = this.splits().flatMap((split) => this.commonLosses(split.options).map((loss) => ({ split, loss })));
    const likely = cheapest(found, MOST_CUT, ({ split, loss }) => split.options.length ** 2 / this.worthOf([loss]));
    const argued = likely.flatMap(({ split: { options, ...subject }, loss }) => {
      const cases = options.flatMap((option) => this.caseOf(option, [loss]) ?? []);
      return cases.length < options.length ? [] : { kind: 'cases' as const, ...subject, cases, losses: [loss] };
    });
    const improved = cheapest(argued, MOST_SHORTENED, (each) => this.costOf(each)).flatMap((argument) => {
      const cases = argument.cases.map((each) => this.shortened(each, argument.losses));
      // The same laws may show more.
      const allowed = cases.map((each) => this.only(lawsIn(each)));
      const losses = this.commonLosses(
        cases.map(({ supposed }) => supposed),
        allowed,
      );
      const wider = cases.flatMap(({ supposed }, at) => this.caseOf(supposed, losses, allowed[at]) ?? []);
      const isWhole = losses.length > 0 && wider.length === cases.length;
      return [{ ...argument, cases }, ...(isWhole ? [{ ...argument, cases: wider, losses }] : [])];
    });
    return cheapest(improved, 1, (each) => this.costOf(each)).at(0);
  }

  /** How much the trial's board narrows without a guess. */
  private gainOf({ cells, digits }: Guess): number {
    const { trial } = this;
    const [moveCount, lossCount] = [trial.moveCount, trial.lossCount];
    const isBroken = trial.suppose({ cells, digits: ~digits }).follow(3) === 'broken';
    let gain = isBroken ? MOST_WORTH : 0;
    for (let at = lossCount; at < trial.lossCount; at++)
      gain += size(trial.lost[at]) / (size(trial.digits[trial.losers[at]]) || 1) ** 2;
    trial.undo(moveCount);
    return gain;
  }

  /** Whether a guess leads to a contradiction. If so, the trial goes on without it. If not, it adds to `harmless`. */
  private takesAway(guess: Guess, harmless?: Digits): boolean {
    const { trial } = this;
    const before = trial.moveCount;
    const isRefuted = trial.suppose(guess).follow() === 'broken';
    // A digit that a harmless guess places is harmless too.
    if (!isRefuted && harmless) trial.digits.forEach((own, cell) => isSingle(own) && (harmless[cell] |= own));
    trial.undo(before);
    if (isRefuted) trial.suppose({ cells: guess.cells, digits: ~guess.digits }, REFUTED).follow();
    return isRefuted;
  }

  private isOpen({ cells: [cell], digits }: Guess): boolean {
    return !isSingle(this.trial.digits[cell]) && (this.trial.digits[cell] & digits) !== 0;
  }

  /**
   * Within a supposition, takes away guesses that lead to a contradiction, until the supposition does so too. Those
   * whose loss narrows most go first.
   */
  private refutesWithin(guesses: Guess[], deadline: number): boolean {
    const { trial } = this;
    for (let isChanged = true; isChanged && !trial.isBroken;) {
      isChanged = false;
      const harmless = new Uint16Array(trial.digits.length);
      const open = guesses.filter((guess) => this.isOpen(guess));
      for (const guess of cheapest(open, Infinity, (each) => -this.gainOf(each))) {
        if (!this.isOpen(guess) || (harmless[guess.cells[0]] & guess.digits) !== 0) continue;
        if (trial.work > deadline) return false;
        const before = trial.lossCount;
        if (!this.takesAway(guess, harmless)) continue;
        isChanged = true;
        if (trial.isBroken || trial.lossCount - before > MANY_LOSSES) break;
      }
    }
    return trial.isBroken;
  }

  /** Tries a nested case without each of its inner suppositions in turn. */
  private thinned(whole: Case): Case {
    const innerOf = ({ lines }: Case): Guess[] =>
      lines.flatMap((line) => ('lines' in line ? guessOf(line.supposed.cells[0], line.supposed.digits) : []));
    let best = whole;
    let inner = innerOf(whole);
    for (const { key } of inner.length > MOST_THINNED ? [] : inner) {
      const others = inner.filter((each) => each.key !== key);
      if (others.length === inner.length) continue;
      this.start(whole.supposed).follow();
      for (const guess of others) if (!this.trial.isBroken && this.isOpen(guess)) this.takesAway(guess);
      const other = this.trial.isBroken ? cut(this.trial, whole.supposed, 0, new Uint16Array(this.base.length)) : best;
      if (lengthOf(other) < lengthOf(best)) [best, inner] = [other, innerOf(other)];
    }
    return best;
  }

  private nested(): Supposing | undefined {
    const { trial, base } = this;
    // With several solutions there may be no argument at all, and it would take long to find that out.
    if (hasSeveralSolutions(this.tables, this.grid, base)) return undefined;
    const all = countOf(base);
    const reach = (guess: Guess): number => all - countOf(this.settled.get(guess.key) ?? base);
    const guesses = guessesIn(base);
    const likely = cheapest(guesses, Infinity, (guess) => -reach(guess) * this.worthOf([lossOf(guess)]) ** 0.25);
    const cases: Case[] = [];
    trial.work = 0;
    for (const guess of likely) {
      if (trial.work > (cases.length > 0 ? ENOUGH_WORK : MOST_WORK)) break;
      this.start(guess).follow();
      if (this.refutesWithin(guesses, cases.length === 0 ? MOST_WORK : 2 * ENOUGH_WORK))
        cases.push(cut(trial, guess, 0, new Uint16Array(base.length)));
    }
    const best = this.bestRefutation(cases, 1).map((each) => this.thinned(each));
    return best.length === 0 ? undefined : { kind: 'contradiction', cases: best, losses: [lossOf(best[0].supposed)] };
  }
}

let last: ArgumentSearch | undefined;

/** The best argument on a board, which depends on nothing but the board. */
export function findArgument(board: Board): Argument | undefined {
  if (last?.tables !== board.tables || last.grid.some((digit, cell) => digit !== board.grid[cell]))
    last = new ArgumentSearch(board);
  return last.find(board);
}
