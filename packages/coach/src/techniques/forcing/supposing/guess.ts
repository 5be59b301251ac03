// A candidate as a supposition.
import { type Cell, type DigitSet, MAX_SIZE } from '@deduce/core/sudoku';
import { lowest } from '../../../board/bits.ts';
import { type Digits, isSingle, type Loss } from '../laws/law.ts';
import type { Supposed } from './trial.ts';

export interface Guess extends Supposed {
  key: number;
}

export function guessOf(cell: Cell, bit: DigitSet): Guess {
  return { cells: [cell], digits: bit, key: cell * MAX_SIZE + lowest(bit) };
}

export function guessesIn(digits: Digits): Guess[] {
  const guesses: Guess[] = [];
  digits.forEach((own, cell) => {
    if (!isSingle(own)) for (let rest = own; rest !== 0; rest &= rest - 1) guesses.push(guessOf(cell, rest & -rest));
  });
  return guesses;
}

export function lossOf({ cells: [cell], digits }: Supposed): Loss {
  return { cell, digits };
}
