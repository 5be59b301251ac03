import type { Cell } from '@deduce/core/sudoku';
import { lowestBit } from '../../bits.ts';
import type { Pruner } from './network.ts';

/** A derived pruner starts with this credit, pays 1 for each run in vain, and is retired when it has none left. */
const CREDIT = 30;
const FOR_A_REMOVAL = 3;
const FOR_A_CONTRADICTION = 30;

/** Which pruners must run. A set of pruners is some words, with the bit `1 << index` of word `index >> 5`. */
export class Agenda {
  readonly words: number;
  /** For each cell, the set of pruners that watch it. */
  readonly watchers: Int32Array;
  private readonly due: Int32Array;
  private readonly active: Int32Array;
  private readonly credits: Int32Array;
  /** The pruners from this one on only follow from the others, so a search is right without them. */
  private readonly firstDerived: number;

  constructor(cellCount: number, pruners: readonly Pruner[], firstDerived: number) {
    const words = (this.words = (pruners.length + 31) >> 5);
    this.watchers = new Int32Array(cellCount * words);
    this.due = new Int32Array(words);
    this.active = new Int32Array(words);
    this.credits = new Int32Array(pruners.length - firstDerived);
    this.firstDerived = firstDerived;
    for (let index = 0; index < pruners.length; index++) {
      const { cells } = pruners[index];
      for (let at = 0; at < cells.length; at++) this.watchers[cells[at] * words + (index >> 5)] |= 1 << index;
    }
  }

  /** Makes every pruner due, and forgets how each has done. */
  reset(): void {
    const count = this.firstDerived + this.credits.length;
    for (let word = 0; word < this.words; word++) {
      this.due[word] = this.active[word] = -1 >>> Math.max(0, 32 * (word + 1) - count);
    }
    this.credits.fill(CREDIT);
  }

  clear(): void {
    for (let word = 0; word < this.words; word++) this.due[word] = 0;
  }

  add(index: number): void {
    this.due[index >> 5] |= 1 << index;
  }

  addWatchersOf(cell: Cell): void {
    const { due, watchers, words } = this;
    for (let word = 0; word < words; word++) due[word] |= watchers[cell * words + word];
  }

  /** The next pruner that is due, or -1. They take turns, so that each sees as many changes as it can at one go. */
  after(index: number): number {
    const { due, active, words } = this;
    let word = ++index >> 5;
    let bits = word < words ? due[word] & active[word] & (-1 << index) : 0;
    for (let left = words; bits === 0; left--) {
      if (left === 0) return -1;
      word = word + 1 < words ? word + 1 : 0;
      bits = due[word] & active[word];
    }
    return word * 32 + lowestBit(bits);
  }

  /** Strikes off a pruner that has run. */
  done(index: number, hasRemoved: boolean, isSound: boolean): void {
    this.due[index >> 5] &= ~(1 << index);
    if (index < this.firstDerived) return;
    const earned = isSound ? (hasRemoved ? FOR_A_REMOVAL : -1) : FOR_A_CONTRADICTION;
    if ((this.credits[index - this.firstDerived] += earned) < 0) this.active[index >> 5] &= ~(1 << index);
  }
}
