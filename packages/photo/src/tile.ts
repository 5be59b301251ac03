import { localSums } from './plane.ts';

/** The side of a straightened cell, in pixels. */
export const TILE = 32;
/** The side of the part that the network sees, which leaves out most of the grid's lines. */
export const INPUT = 28;

const RIM = (TILE - INPUT) / 2;
/** Ink is measured this far in from the edges, clear of thick lines. */
const INSET = 6;
/** The share of that middle part which even a thin 1 covers. */
const THINNEST = 0.025;

/** A straightened cell in grey. Each has its own paper and ink, since apps shade cells and reverse their digits. */
export interface Tile {
  data: Uint8Array;
  paper: number;
  /** 1 if the ink is lighter than the paper, and -1 if darker. */
  sign: number;
  /** How far the ink is from the paper. */
  contrast: number;
}

const counts = new Uint16Array(256);

/** The grey that a share of the pixels lie below, among those at least `inset` from the edges. */
function quantile(data: Uint8Array, inset: number, share: number): number {
  counts.fill(0);
  for (let y = inset; y < TILE - inset; y++) for (let x = inset; x < TILE - inset; x++) counts[data[y * TILE + x]]++;
  let grey = 0;
  for (let left = share * (TILE - 2 * inset) ** 2 - counts[0]; left > 0;) left -= counts[++grey];
  return grey;
}

export function tileOf(data: Uint8Array): Tile {
  // A stroke stands out from its surroundings in one direction. The edge of a shadow does so in both, and cancels.
  const sums = localSums({ width: TILE, height: TILE, data }, 4);
  let skew = 0;
  for (let y = INSET; y < TILE - INSET; y++) {
    for (let x = INSET; x < TILE - INSET; x++) {
      const difference = data[y * TILE + x] - sums[y * TILE + x] / 81;
      skew += difference * difference * difference;
    }
  }
  const sign = skew > 0 ? 1 : -1;
  const paper = quantile(data, RIM + 1, 0.5 - 0.1 * sign);
  const ink = quantile(data, INSET, sign > 0 ? 1 - THINNEST : THINNEST);
  return { data, paper, sign, contrast: Math.max(0, sign * (ink - paper)) };
}

/**
 * What the network sees: 0 for paper and 1 for ink. Faint ink is brought up, but only so far, in proportion to the
 * `usual` contrast of the grid's digits, lest grain become a digit.
 */
export function inputOf({ data, paper, sign, contrast }: Tile, usual: number): Float32Array {
  const gain = sign / Math.max(contrast, 0.4 * usual, 6);
  const input = new Float32Array(INPUT * INPUT);
  for (let y = 0; y < INPUT; y++) {
    for (let x = 0; x < INPUT; x++) {
      input[y * INPUT + x] = Math.max(-1, Math.min(1.5, (data[(y + RIM) * TILE + x + RIM] - paper) * gain));
    }
  }
  return input;
}

/** The ways to lay a square down: four turns, and their mirror images. The first leaves it as it is. */
export const TURNS = [0, 3, 5, 6, 1, 2, 4, 7] as const;

/** Where a place in a turned square comes from. The bits of `turn` flip it across, flip it down, and swap the axes. */
export function beforeTurn(turn: number, x: number, y: number, last: number): [x: number, y: number] {
  const [across, down] = [turn & 1 ? last - x : x, turn & 2 ? last - y : y];
  return turn & 4 ? [down, across] : [across, down];
}

/** A square of values, laid down another way. */
export function turned(square: Float32Array, turn: number): Float32Array {
  const side = Math.sqrt(square.length);
  const indexOf = (x: number, y: number): number => {
    const [fromX, fromY] = beforeTurn(turn, x, y, side - 1);
    return fromY * side + fromX;
  };
  const [start, result] = [indexOf(0, 0), new Float32Array(square.length)];
  const [across, down] = [indexOf(1, 0) - start, indexOf(0, 1) - start];
  for (let y = 0; y < side; y++)
    for (let x = 0; x < side; x++) result[y * side + x] = square[start + y * down + x * across];
  return result;
}
