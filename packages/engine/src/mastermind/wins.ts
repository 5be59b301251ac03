import type { Code, Size } from '@deduce/core/mastermind';
import { GuessSearch } from './best-guess.ts';
import { codeAt, type Codes, feedbackCount, usedDigits } from './codes.ts';
import { Shortlist } from './shortlist.ts';
import { Splitter } from './splitter.ts';

/**
 * Where a search stops, in units of one guess screened against one code: about half a second. It is counted and not
 * timed, so that every machine gives the same hint.
 */
const MAX_WORK = 6e8;
/** In those units: what any set costs beyond its codes, and how much dearer a split is than a screening. */
const [OVERHEAD, SPLIT_COST] = [64, 40];
/** Each pass tries this many times as many guesses at every turn. */
const WIDENING = 4;

/** How many secrets can be found in time: at least `least`, by starting with `guess`, and at most `most`. */
interface Bounds {
  guess: Code;
  least: number;
  most: number;
}

/** A set of possible codes, with so many rounds left. */
interface Turn extends Bounds {
  codes: Codes;
  rounds: number;
  /** Of the widest pass that has searched it. */
  width: number;
}

/** A guess, and how many secrets can be found in time after it. Unless that is proven, there may be a way to more. */
export interface Wins {
  guess: Code;
  wins: number;
  isProven: boolean;
}

/**
 * Finds the guess that wins against the most secrets in the rounds left. A guess wins against itself, and against as
 * many of each class that it leaves as the best guess for that class does with one round fewer.
 *
 * The first pass plays only the best possible code at each turn, which settles a game with rounds to spare. Later passes
 * try ever more guesses, until the bounds meet or the work runs out.
 */
export class WinSearch {
  private readonly splitter: Splitter;
  private readonly size: Size;
  private readonly used: number;
  private readonly triesAll: boolean;
  private readonly turns = new Map<string, Turn>();
  private readonly root: Turn;
  private readonly rated = new Map<string, Wins>();
  /** How many guesses this pass tries at each turn; 0 in the first. */
  private width = 0;
  private work = 0;

  /** `used` has the digits of the earlier guesses, as bits. Without `triesAll`, only possible codes are guessed. */
  constructor(splitter: Splitter, size: Size, used: number, rounds: number, triesAll: boolean) {
    this.splitter = splitter;
    this.size = size;
    this.used = used;
    this.triesAll = triesAll;
    this.root = this.newTurn(splitter.codes, rounds);
  }

  /** This guess, unless another wins more often. */
  improve(guess: Code): Wins {
    const { root } = this;
    const own = this.widen(guess, (bounds) => {
      if (bounds.least >= root.least) Object.assign(root, { guess, least: bounds.least });
      this.search(root, this.used);
      return root.least === root.most && (bounds.least === root.least || bounds.most < root.least);
    });
    const found = {
      guess: own.least === root.least ? guess : root.guess,
      wins: root.least,
      isProven: root.least === root.most,
    };
    this.rated.set(found.guess.join(''), found);
    return found;
  }

  /** How often one guess wins. */
  rate(guess: Code): Wins {
    const known = this.rated.get(guess.join(''));
    if (known !== undefined) return known;
    const { least, most } = this.widen(guess, (bounds) => bounds.least === bounds.most);
    return { guess, wins: least, isProven: least === most };
  }

  /** Rates a first guess in ever wider passes. The first pass is always finished, and is not counted as work. */
  private widen(guess: Code, isSettled: (bounds: Bounds) => boolean): Bounds {
    for (this.width = 0; ; this.width = this.width * WIDENING || 1) {
      if (this.width <= 1) this.work = this.width === 0 ? -Infinity : 0;
      const bounds = this.boundsOf(this.splitter, guess, this.used, this.root.rounds, -1);
      if (isSettled(bounds) || this.work > MAX_WORK || this.width > this.size.symbols ** this.size.digits)
        return bounds;
    }
  }

  /** The most of some codes that could be found in time, were every split as even as can be. */
  private ceiling(count: number, rounds: number): number {
    let most = 0;
    for (let round = 0; round < rounds && most < count; round++)
      most = 1 + (feedbackCount(this.size.digits) - 1) * most;
    return Math.min(count, most);
  }

  /** Trying the codes one by one finds one a round. */
  private newTurn(codes: Codes, rounds: number): Turn {
    const [least, most] = [Math.min(codes.length, rounds), this.ceiling(codes.length, rounds)];
    return { codes, rounds, guess: codeAt(codes, 0), least, most, width: -1 };
  }

  private turnOf(codes: Codes, rounds: number): Turn {
    const turn = this.newTurn(codes, rounds);
    if (turn.least === turn.most) return turn;
    const key = `${rounds} ${codes.bytes.join('')}`;
    return this.turns.get(key) ?? this.turns.set(key, turn).get(key)!;
  }

  /** Tightens the bounds of a turn as far as this pass can. */
  private search(turn: Turn, used: number): void {
    if (turn.least === turn.most || turn.width >= this.width || this.work > MAX_WORK) return;
    const splitter = new Splitter(turn.codes, this.size.symbols);
    const { guesses, isComplete } = this.guessesFor(splitter, used, turn.rounds);
    let most = turn.least;
    for (const guess of guesses) {
      if (turn.least === turn.most || (this.work > MAX_WORK && guess !== guesses[0])) return;
      const bounds = this.boundsOf(splitter, guess, used, turn.rounds, turn.least);
      if (bounds.least > turn.least) [turn.guess, turn.least] = [guess, bounds.least];
      most = Math.max(most, bounds.most);
    }
    if (isComplete) turn.most = Math.min(turn.most, most);
    if (this.work <= MAX_WORK) turn.width = this.width;
  }

  /** The guesses that this pass tries, and whether the best is sure to be among them. */
  private guessesFor(splitter: Splitter, used: number, rounds: number): { guesses: Code[]; isComplete: boolean } {
    const triesAll = this.triesAll && this.width > 0;
    // With two rounds left, a guess wins against one code of each class that it leaves.
    const search =
      rounds === 2 || this.width <= 1
        ? new GuessSearch(splitter, this.size, rounds === 2 ? 'most-parts' : 'entropy', used)
        : new Shortlist(splitter, this.size, used, this.width);
    search.tryPossible(!this.triesAll);
    if (triesAll) search.tryAll();
    const splits = search instanceof Shortlist ? 2 * search.weighed : 0;
    this.work += (search.tried + SPLIT_COST * (splits + 4)) * (OVERHEAD + splitter.codes.length);
    if (!(search instanceof Shortlist)) return { guesses: [search.best], isComplete: triesAll && rounds === 2 };
    const { guesses, isComplete } = search.finish();
    return { guesses, isComplete: triesAll && isComplete };
  }

  /** What a guess wins. The search of its classes stops once this pass cannot show more than `toBeat`. */
  private boundsOf(splitter: Splitter, guess: Code, used: number, rounds: number, toBeat: number): Bounds {
    const work = SPLIT_COST * (OVERHEAD + splitter.codes.length);
    this.work += work;
    const sizes = splitter.sizes(guess);
    const hit = sizes.pop() ?? 0;
    const ceiling = sizes.reduce((sum, size) => sum + this.ceiling(size, rounds - 1), hit);
    if (ceiling <= toBeat) return { guess, least: 0, most: ceiling };

    this.work += 4 * work;
    const turns = splitter.split(guess).map((codes) => this.turnOf(codes, rounds - 1));
    const total = (bound: 'least' | 'most'): number => turns.reduce((sum, turn) => sum + turn[bound], hit);
    let hope = total('most');
    for (const turn of turns.sort((a, b) => b.codes.length - a.codes.length)) {
      if (hope <= toBeat) break;
      hope -= turn.most;
      this.search(turn, used | usedDigits([guess]));
      hope += turn.least;
    }
    return { guess, least: total('least'), most: total('most') };
  }
}
