// A board on which things are supposed, followed through its laws, and taken back.
import type { Cell, DigitSet } from '@deduce/core/sudoku';
import { lowest } from '../../../board/bits.ts';
import { ANY, type Digits, isSingle, type Law, Outcome } from '../laws/law.ts';

/** That each of some cells holds one of some digits. */
export interface Supposed {
  cells: readonly Cell[];
  digits: DigitSet;
}

/** The causes of a move that are no law. `REFUTED`: to suppose its digit led to a contradiction. */
export const [SUPPOSED, REFUTED] = [-1, -2];

/** `open`: there is more to follow. */
export type Ending = 'broken' | 'settled' | 'open';

/** Some laws, as bits by their numbers. */
export type LawSet = Int32Array;

export class Trial {
  readonly laws: readonly Law[];
  readonly digits: Digits;
  readonly outcome: Outcome;
  /** For each move: the number of its law or another cause, its topic, and its first loss. */
  readonly causes: Int32Array;
  readonly topics: Uint16Array;
  readonly starts: Uint16Array;
  moveCount = 0;
  /** For each loss: its cell, its digits and its move. */
  readonly losers: Uint16Array;
  readonly lost: Uint16Array;
  readonly moves: Uint16Array;
  lossCount = 0;
  /** Whether the last move is a contradiction. */
  isBroken = false;
  /** How often a law has been applied. Limits are counted in this, so that no result depends on the machine. */
  work = 0;
  /** For each cell, the laws that read it. */
  private readonly readers: LawSet[];
  private readonly due: LawSet;
  /** The losses before this have been followed. */
  private followed = 0;

  constructor(laws: readonly Law[], cellCount: number, size: number) {
    const most = cellCount * (size + 1);
    this.laws = laws;
    this.digits = new Uint16Array(cellCount);
    this.outcome = new Outcome(cellCount);
    [this.causes, this.topics, this.starts] = [new Int32Array(most), new Uint16Array(most), new Uint16Array(most)];
    [this.losers, this.lost, this.moves] = [new Uint16Array(most), new Uint16Array(most), new Uint16Array(most)];
    this.due = this.setOf([]);
    this.readers = Array.from(this.digits, () => this.setOf([]));
    laws.forEach(({ reads }, law) => {
      for (const cell of reads) this.readers[cell][law >> 5] |= 1 << law;
    });
  }

  setOf(laws: Iterable<number>): LawSet {
    const set = new Int32Array((this.laws.length + 31) >> 5);
    for (const law of laws) set[law >> 5] |= 1 << law;
    return set;
  }

  /** Starts again from digits of which no law shows anything. */
  load(digits: Digits): this {
    this.digits.set(digits);
    this.moveCount = this.lossCount = this.followed = 0;
    this.isBroken = false;
    return this;
  }

  /** Takes back all but the first moves. */
  undo(moveCount: number): void {
    if (moveCount === this.moveCount) return;
    const start = this.starts[moveCount];
    for (let at = start; at < this.lossCount; at++) this.digits[this.losers[at]] |= this.lost[at];
    this.lossCount = this.followed = start;
    this.moveCount = moveCount;
    this.isBroken = false;
  }

  suppose({ cells, digits }: Supposed, cause: number = SUPPOSED): this {
    this.outcome.count = 0;
    this.outcome.isBroken = false;
    for (const cell of cells) this.outcome.lose(cell, this.digits[cell] & ~digits);
    this.make(cause);
    return this;
  }

  /** Keeps only the digits that another board has too. */
  meet(other: Digits): this {
    this.outcome.count = 0;
    this.outcome.isBroken = false;
    for (let cell = 0; cell < other.length; cell++) this.outcome.lose(cell, this.digits[cell] & ~other[cell]);
    this.make(SUPPOSED);
    return this;
  }

  /** Each round applies the laws whose cells the round before has changed, so near consequences come before far ones. */
  follow(rounds: number = Infinity, allowed?: LawSet): Ending {
    const { due, readers, losers } = this;
    for (let round = 0; !this.isBroken; round++) {
      if (this.followed === this.lossCount) return 'settled';
      if (round === rounds) return 'open';
      due.fill(0);
      for (; this.followed < this.lossCount; this.followed++) {
        const own = readers[losers[this.followed]];
        for (let word = 0; word < due.length; word++) due[word] |= own[word];
      }
      for (let word = 0; word < due.length; word++) {
        let rest = allowed === undefined ? due[word] : due[word] & allowed[word];
        for (; rest !== 0 && !this.isBroken; rest &= rest - 1) this.use(word * 32 + lowest(rest));
      }
    }
    return 'broken';
  }

  private use(law: number): void {
    const { outcome } = this;
    for (let isDone = false; !isDone && !this.isBroken;) {
      this.work++;
      if (!outcome.of(this.laws[law], this.digits, ANY)) return;
      isDone = outcome.topic === ANY;
      this.make(law);
    }
  }

  /** Makes the outcome a move. A digit that it places leaves its peers at once, unless its cause is just such a digit. */
  private make(cause: number): void {
    const { outcome, digits, losers } = this;
    const move = this.moveCount++;
    const start = this.lossCount;
    this.causes[move] = cause;
    this.topics[move] = outcome.topic;
    this.starts[move] = start;
    this.isBroken = outcome.isBroken;
    for (let at = 0; at < outcome.count; at++) {
      digits[outcome.cells[at]] &= ~outcome.lost[at];
      losers[this.lossCount] = outcome.cells[at];
      this.lost[this.lossCount] = outcome.lost[at];
      this.moves[this.lossCount++] = move;
    }
    const end = this.lossCount;
    for (let at = start; at < end; at++) if (digits[losers[at]] === 0) this.use(losers[at]);
    if (this.isCellLaw(cause)) return;
    for (let at = start; at < end; at++) if (isSingle(digits[losers[at]])) this.use(losers[at]);
  }

  reads(law: number, cell: Cell): boolean {
    return (this.readers[cell][law >> 5] & (1 << law)) !== 0;
  }

  isCellLaw(cause: number): boolean {
    return cause >= 0 && cause < this.digits.length;
  }
}
