import type { Clue, Size } from '@deduce/core/mastermind';

/** Every way to fill a run of positions, in numeric order. */
export interface Halves {
  width: number;
  count: number;
  bytes: Uint8Array;
  /** For each half, the number of its multiset: which digits it has, in any order. */
  multisetOf: Uint16Array;
  /** For each multiset, how often it has each digit, ten bytes apiece. */
  multisets: Uint8Array;
}

const known = new Map<string, Halves>();

export function halvesOf(width: number, { symbols, repeats }: Size): Halves {
  const key = `${width} ${symbols} ${repeats}`;
  const found = known.get(key);
  if (found !== undefined) return found;
  const [bytes, multisetOf, multisets]: number[][] = [[], [], []];
  const numbers = new Map<number, number>();
  const counts = new Array<number>(10).fill(0);
  const half: number[] = [];
  const extend = (tally: number): void => {
    if (half.length === width) {
      if (!numbers.has(tally)) multisets.push(...counts);
      multisetOf.push(numbers.get(tally) ?? numbers.set(tally, numbers.size).size - 1);
      bytes.push(...half);
      return;
    }
    for (let digit = 0; digit < symbols; digit++) {
      if (!repeats && counts[digit] > 0) continue;
      half.push(digit);
      counts[digit]++;
      extend(tally + (1 << (3 * digit)));
      counts[digit]--;
      half.pop();
    }
  };
  extend(0);
  const halves = {
    width,
    count: multisetOf.length,
    bytes: Uint8Array.from(bytes),
    multisetOf: Uint16Array.from(multisetOf),
    multisets: Uint8Array.from(multisets),
  };
  known.set(key, halves);
  return halves;
}

/**
 * Groups halves by how many digits they have in place in each clue. A left half is keyed by how many it still needs,
 * so halves that complete each other have the same key.
 */
export function groupHalves(
  { width, count, bytes }: Halves,
  clues: readonly Clue[],
  side: 'left' | 'right',
): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (let half = 0; half < count; half++) {
    let key = '';
    for (const { guess, feedback } of clues) {
      const first = side === 'left' ? 0 : guess.length - width;
      let inPlace = 0;
      for (let at = 0; at < width; at++) if (bytes[half * width + at] === guess[first + at]) inPlace++;
      if (inPlace > feedback.inPlace) break;
      key += String.fromCharCode(side === 'left' ? feedback.inPlace - inPlace : inPlace);
    }
    if (key.length < clues.length) continue;
    const group = groups.get(key);
    if (group === undefined) groups.set(key, [half]);
    else group.push(half);
  }
  return groups;
}
