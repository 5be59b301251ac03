import { CLASSIC_GEOMETRY } from '@deduce/core/sudoku';
import { DROP, HAND, HEIGHT, oddsOf, OTHER, UNIT, USUAL_HEIGHT } from './layers.ts';
import type { Ruling } from './lines.ts';
import { type Mesh, straighten, turnedMesh } from './mesh.ts';
import { classify } from './network.ts';
import { greyOf, type Picture } from './picture.ts';
import { beforeTurn, INPUT, inputOf, TILE, tileOf, turned, TURNS } from './tile.ts';

/** What one cell looks like, before any thought of the others. */
export interface Look {
  /** Its ink, upright, as the network saw it. */
  input: Float32Array;
  /** The probabilities of a blank, of each digit, and of `OTHER`. */
  odds: number[];
  /** The log of the odds that its digit is handwritten. */
  hand: number;
  /** Its digit's height, and how far that lies below the middle, in cells. */
  height: number;
  drop: number;
  /** How much red, green and blue its ink takes from the paper, or adds to a dark one, each from 0 to 1. */
  ink: number[];
  /** Whether glare, a thumb or the picture's edge may hide what it holds. */
  isHidden: boolean;
}

const { cells, cellAt, columnOf, rowOf } = CLASSIC_GEOMETRY;

/** The cells with the most ink show which way is up. */
const TELLING = 12;
/** A side that is this much fainter than the grid's usual line is not there. */
const FAINT = 0.2;

/** The network's outputs for bare paper, which it need not be shown. */
const BARE = Float32Array.from({ length: DROP + 1 }, (_, output) => (output === 0 ? 20 : 0));

/** Whether anything in the middle of a cell stands out from both its sides, as even the faintest legible stroke does. */
function hasStroke(input: Float32Array): boolean {
  for (let y = 7; y < INPUT - 7; y++) {
    for (let at = y * INPUT + 7; at < (y + 1) * INPUT - 7; at++) {
      for (let step = 4; step <= 4 * INPUT; step *= INPUT) {
        const before = input[at] - input[at - step];
        const after = input[at] - input[at + step];
        if (Math.min(before, after) > 0.2 || Math.max(before, after) < -0.2) return true;
      }
    }
  }
  return false;
}

/** The turn under which some cells look most like upright digits. An orientation tag is often lost or wrong; these are not. */
function uprightTurn(inputs: readonly Float32Array[]): number {
  let best = { turn: 0, doubt: Infinity };
  for (const turn of TURNS) {
    // A picture is more likely to be as it was taken, and least likely to be mirrored.
    let doubt = turn === 0 ? 0 : TURNS.indexOf(turn) < 4 ? 1 : 2;
    for (let at = 0; at < inputs.length && doubt < best.doubt; at++) {
      doubt -= Math.log(0.05 + 0.95 * Math.max(...oddsOf(classify(turned(inputs[at], turn))).slice(0, OTHER)));
    }
    if (doubt < best.doubt) best = { turn, doubt };
  }
  return best.turn;
}

function inkOf({ data, width }: Picture, cell: number, input: Float32Array, sign: number): number[] {
  const corner = (rowOf(cell) * width + columnOf(cell)) * TILE + ((TILE - INPUT) / 2) * (width + 1);
  const [ink, paper] = [new Float32Array(4).fill(1e-3), new Float32Array(4).fill(1e-3)];
  for (let y = 4; y < INPUT - 4; y++) {
    for (let x = 4; x < INPUT - 4; x++) {
      const amount = input[y * INPUT + x];
      if (amount > 0.15 && amount < 0.6) continue;
      const sums = amount < 0.6 ? paper : ink;
      for (let channel = 0; channel < 4; channel++) sums[channel] += data[4 * (corner + y * width + x) + channel];
    }
  }
  // Alpha, being 255 everywhere, has counted the pixels.
  return [0, 1, 2].map((channel) => {
    const [from, to] = [paper[channel] / paper[3], ink[channel] / ink[3]];
    return sign > 0 ? (to - from) / (1.02 - from) : (from - to) / (from + 0.02);
  });
}

/** Whether enough of a cell is in the picture to hold its digit. */
function isInside({ width, height }: Picture, mesh: Mesh, cell: number): boolean {
  const corners = [0, 1].flatMap((down) => mesh[rowOf(cell) + down].slice(columnOf(cell), columnOf(cell) + 2));
  return [width, height].every((size, axis) => {
    const middle = corners.reduce((sum, corner) => sum + corner[axis] / 4, 0);
    return corners.every((corner) => Math.abs((middle + corner[axis]) / 2 - size / 2) <= size / 2);
  });
}

/** Looks at each cell of a grid. The cells and the mesh come back the right way up. */
export function lookAtCells(picture: Picture, { mesh, sides }: Ruling): { mesh: Mesh; looks: Look[] } {
  const flat = straighten(picture, mesh, TILE);
  const { data: grey, width } = greyOf(flat);
  const tiles = cells.map((cell) => {
    const [data, corner] = [new Uint8Array(TILE * TILE), (rowOf(cell) * width + columnOf(cell)) * TILE];
    for (let y = 0; y < TILE; y++) data.set(grey.subarray(corner + y * width, corner + y * width + TILE), y * TILE);
    return tileOf(data);
  });
  const inkiest = cells.toSorted((one, other) => tiles[other].contrast - tiles[one].contrast).slice(0, TELLING);
  const usual = tiles[inkiest[TELLING - 1]].contrast;
  const inputs = tiles.map((tile) => inputOf(tile, usual));
  const turn = uprightTurn(inkiest.map((cell) => inputs[cell]));
  const looks = cells.map((upright): Look => {
    const [x, y] = beforeTurn(turn, columnOf(upright), rowOf(upright), 8);
    const cell = cellAt(y, x);
    const input = turned(inputs[cell], turn);
    const outputs = tiles[cell].contrast < 0.4 * usual && !hasStroke(input) ? BARE : classify(input);
    return {
      input,
      odds: oddsOf(outputs),
      hand: outputs[HAND],
      height: USUAL_HEIGHT + UNIT * outputs[HEIGHT],
      drop: UNIT * outputs[DROP],
      ink: inkOf(flat, cell, inputs[cell], tiles[cell].sign),
      isHidden: sides[cell].filter((side) => side < FAINT).length >= 3 || !isInside(picture, mesh, cell),
    };
  });
  return { mesh: turnedMesh(mesh, turn), looks };
}
