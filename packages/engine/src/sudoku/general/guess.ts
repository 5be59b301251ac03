import type { Cell, DigitSet, House } from '@deduce/core/sudoku';
import { lowestBit } from '../../bits.ts';
import { countOf, ifSeveral } from './digit-sets.ts';
import type { Network } from './network.ts';

/** Each contradiction weighs this much more than the one before, so old ones fade. */
const GROWTH = 1.0003;
const RESCALE_AT = 1e100;
/** Beside 1 for the guess, the blame that is shared by the cells that it fixed, and by those of the broken condition. */
const FOR_THE_FIXED = 6;
const FOR_THE_BROKEN = 2;
/** What a cell's score starts from: a share of each condition on it and of each derived sum, and this for each tie. */
const START = { stated: 4, derived: 1, tie: 0.5 };

/** What a score counts for, by a cell's number of candidates, and by a note's number of places. */
const BY_CANDIDATES = Float64Array.from({ length: 17 }, (_, count) => (count < 2 ? 0 : 1 / count));
const BY_PLACES = Float64Array.of(0, 0.4, 0.27, 0.15);

/** Chooses the guess: in the cell, or for the digit of a house, that has lately been most to blame and has few options. */
export class Guesser {
  /** The last choice. */
  cell: Cell = 0;
  digit: DigitSet = 0;
  private readonly network: Network;
  private readonly size: number;
  private readonly housesOf: House[][];
  private readonly startScores: Float64Array;
  /** The blame on each cell, on each digit of a cell, and on each digit of a house. */
  private readonly cellScores: Float64Array;
  private readonly candidateScores: Float64Array;
  private readonly houseScores: Float64Array;
  private readonly fixed: Uint8Array;
  private weight = 1;

  constructor(network: Network) {
    const { size, ties, pruners, houseCount, firstDerived } = network.wiring;
    this.network = network;
    this.size = size;
    this.housesOf = ties.map(() => []);
    this.startScores = new Float64Array(size * size).fill(1);
    pruners.forEach(({ cells }, index) => {
      for (let at = 0; at < cells.length; at++) {
        if (index < houseCount) this.housesOf[cells[at]].push(index);
        else this.startScores[cells[at]] += (index < firstDerived ? START.stated : START.derived) / cells.length;
      }
    });
    ties.forEach((own, cell) => own.forEach(({ cells }) => (this.startScores[cell] += START.tie * cells.length)));
    this.cellScores = new Float64Array(size * size);
    this.candidateScores = new Float64Array(size * size * size);
    this.houseScores = new Float64Array(houseCount * size);
    this.fixed = new Uint8Array(size * size + 1);
  }

  /** Forgets all blame, so that no search depends on the one before. */
  reset(): this {
    this.cellScores.set(this.startScores);
    this.candidateScores.fill(0);
    this.houseScores.fill(0);
    this.weight = 1;
    return this;
  }

  /** Sets `cell` and `digit`. Some cell must be open. */
  choose(): void {
    const { network, size, cellScores, houseScores } = this;
    const { state } = network;
    let best = -1;
    for (let cell = 0; cell < cellScores.length; cell++) {
      const score = cellScores[cell] * BY_CANDIDATES[countOf(state[cell])];
      if (score <= best || (score === 0 && countOf(state[cell]) < 2)) continue;
      best = score;
      this.cell = cell;
    }
    let bestHouse = -1;
    let bestDigit = 0;
    for (let house = 0; house < network.wiring.houseCount; house++) {
      const counts = state[network.notesOf(house)];
      for (let digits = (counts | (counts >> 16)) & 0xffff; digits !== 0; digits &= digits - 1) {
        const digit = lowestBit(digits);
        const score =
          houseScores[house * size + digit] * BY_PLACES[((counts >> digit) & 1) | ((counts >> (digit + 15)) & 2)];
        if (score <= best) continue;
        best = score;
        bestHouse = house;
        bestDigit = digit;
      }
    }
    if (bestHouse < 0) this.chooseAmong(this.fixed.fill(this.cell, 0, 1), 1, -1);
    else this.chooseAmong(network.wiring.pruners[bestHouse].cells, size, 1 << bestDigit);
  }

  /** Learns that fixing or striking a digit in a cell led from the state `before` to a contradiction. */
  blame(guessed: Cell, digit: DigitSet, before: Int32Array): void {
    const { cellScores, weight, fixed } = this;
    const { state, failed, clash, homeless, wiring } = this.network;
    this.add(guessed, digit, weight);
    let count = 0;
    for (let cell = 0; cell < cellScores.length; cell++) {
      fixed[count] = cell;
      count -= ifSeveral(before[cell]) & ~ifSeveral(state[cell]);
    }
    for (let at = 0; at < count; at++) this.add(fixed[at], state[fixed[at]], (weight * FOR_THE_FIXED) / count);
    const broken = failed < 0 ? clash : wiring.pruners[failed].cells;
    for (let at = 0; at < broken.length; at++) cellScores[broken[at]] += (weight * FOR_THE_BROKEN) / broken.length;
    if (homeless !== 0 && failed < wiring.houseCount)
      this.houseScores[failed * this.size + lowestBit(homeless)] += weight * FOR_THE_BROKEN;
    this.weight *= GROWTH;
    if (this.weight < RESCALE_AT) return;
    for (const scores of [cellScores, this.candidateScores, this.houseScores]) {
      for (let at = 0; at < scores.length; at++) scores[at] /= RESCALE_AT;
    }
    this.weight /= RESCALE_AT;
  }

  /** Takes the candidate with most blame among some digits of some cells. */
  private chooseAmong(cells: Uint8Array, count: number, digits: DigitSet): void {
    let best = -1;
    for (let at = 0; at < count; at++) {
      for (let rest = this.network.state[cells[at]] & digits; rest !== 0; rest &= rest - 1) {
        const score = this.candidateScores[cells[at] * this.size + lowestBit(rest)];
        if (score <= best) continue;
        best = score;
        this.cell = cells[at];
        this.digit = rest & -rest;
      }
    }
  }

  private add(cell: Cell, digit: DigitSet, amount: number): void {
    const index = lowestBit(digit);
    const houses = this.housesOf[cell];
    this.cellScores[cell] += amount;
    this.candidateScores[cell * this.size + index] += amount;
    for (let at = 0; at < houses.length; at++) this.houseScores[houses[at] * this.size + index] += amount;
  }
}
