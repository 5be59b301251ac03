// What the clues at the end of a row or column share.
import type { Cell } from '../cell.ts';
import { centreOfPlace, type Point, type Shape } from '../shape.ts';
import type { Place, Square } from '../square.ts';

interface Clue {
  outside: Place;
}

/** The row or column of a clue, from its side. */
export function cellsFrom({ outside }: Clue, square: Square): Cell[] {
  const [down, right] = outside.map((at) => Number(at < 0) - Number(at >= square.size));
  return Math.abs(down) + Math.abs(right) === 1 ? square.ray(outside, [down, right]) : [];
}

/** The side that a clue looks from: `from the left`. */
export function sideOf({ outside: [row, column] }: Clue, square: Square): string {
  if (square.has(row, 0)) return column < 0 ? 'from the left' : 'from the right';
  return row < 0 ? 'from above' : 'from below';
}

/** A clue in a frame, whose shape tells its rule. */
export function framedClue({ outside }: Clue, text: string, frameAt: (centre: Point) => Point[]): Shape[] {
  const at = centreOfPlace(outside);
  return [
    { type: 'label', at, text, height: text.length > 2 ? 0.26 : 0.34, ink: 'ink' },
    { type: 'line', points: frameAt(at), width: 0.025, ink: 'ink', isClosed: true },
  ];
}

export function outsideFault(clue: Clue, square: Square): string | undefined {
  return cellsFrom(clue, square).length > 0 ? undefined : 'must stand at an end of a row or column';
}

/** The fault of a clue that must be from 1 to `most`. */
export function rangeFault(clue: number, most: number): string | undefined {
  return Number.isInteger(clue) && clue >= 1 && clue <= most ? undefined : `must be from 1 to ${most}`;
}
