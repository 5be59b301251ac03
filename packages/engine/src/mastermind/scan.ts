import { failure, type Result, success } from '@deduce/core';
import { checkCode, checkSettings, type Clue, type Code, type Size } from '@deduce/core/mastermind';
import { codeAt } from './codes.ts';
import { Possible, whyNoScan } from './possible.ts';

/** The scan lists the codes themselves when there are at most this many. */
const FEW = 24;

/** What is still possible. */
export interface CodeScan {
  count: number;
  /** For each position, the digits that it can still have, with bit 0 for digit 0. */
  positions: number[];
  /** The possible codes, if they are few. */
  codes?: Code[];
  /** When no code fits: rounds, from 1, that cannot all be right. None of them can be left out. */
  contradiction?: number[];
}

/** The codes that fit some clues, unless the size or a guess is illegal or the size is too large. */
export function findPossible(size: Size, clues: readonly Clue[]): Result<Possible> {
  for (const checked of [checkSettings({ ...size, rounds: 1 }), ...clues.map(({ guess }) => checkCode(guess, size))]) {
    if (!checked.ok) return checked;
  }
  const reason = whyNoScan(size);
  return reason === undefined ? success(new Possible(size, clues)) : failure(reason);
}

/** Rounds whose clues contradict each other, given that all of them together do. */
export function contradictionIn(size: Size, clues: readonly Clue[]): number[] {
  let rounds = clues.map((_, index) => index + 1);
  for (const round of rounds.toReversed()) {
    const others = rounds.filter((each) => each !== round);
    if (
      new Possible(
        size,
        others.map((each) => clues[each - 1]),
      ).count === 0
    )
      rounds = others;
  }
  return rounds;
}

/** AutoScan: exactly what some clues leave possible. */
export function scanCodes(size: Size, clues: readonly Clue[]): Result<CodeScan> {
  const possible = findPossible(size, clues);
  if (!possible.ok) return possible;
  const { count, positions } = possible.value;
  if (count === 0) return success({ count, positions, codes: [], contradiction: contradictionIn(size, clues) });
  if (count > FEW) return success({ count, positions });
  const few = possible.value.first(FEW);
  return success({ count, positions, codes: Array.from({ length: count }, (_, index) => codeAt(few, index)) });
}
