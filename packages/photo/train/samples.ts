// Makes up cells as a camera or a screen would give them, each with its right answer.
import { OTHER } from '../src/layers.ts';
import type { Dice } from '../src/testing/dice.ts';
import { inputOf, TILE, tileOf, turned, TURNS } from '../src/tile.ts';
import type { Glyph, Glyphs } from './glyphs.ts';

export interface Sample {
  input: Float32Array;
  /** 0 for a blank, a digit, or `OTHER`. */
  label: number;
  /** Only for a digit. Lengths are in cells. */
  digit?: { isWritten: boolean; height: number; drop: number };
}

/** Where a glyph goes. Lengths are in cells, from the middle of the cell. */
interface Placing {
  x: number;
  y: number;
  height: number;
  /** How far it may lean and turn. */
  tilt: number;
  strength: number;
}

const AREA = TILE * TILE;

function stamp(cell: Float32Array, { side, height, ink }: Glyph, placing: Placing, dice: Dice): void {
  const scale = height / (placing.height * TILE);
  const [stretch, angle, lean] = [1 + dice.around(0.25), dice.around(placing.tilt), dice.around(placing.tilt)];
  const [middleX, middleY, reach] = [(placing.x + 0.5) * TILE, (placing.y + 0.5) * TILE, 0.7 * placing.height * TILE];
  for (let y = Math.max(0, Math.floor(middleY - reach)); y < Math.min(TILE, middleY + reach); y++) {
    for (let x = Math.max(0, Math.floor(middleX - reach)); x < Math.min(TILE, middleX + reach); x++) {
      const dx = x + 0.5 - middleX;
      const dy = y + 0.5 - middleY;
      const u = (dx + (angle + lean) * dy) * scale * stretch + (side - 1) / 2;
      const v = (dy - angle * dx) * scale + (side - 1) / 2;
      if (u < 0 || v < 0 || u >= side - 1 || v >= side - 1) continue;
      const at = Math.floor(v) * side + Math.floor(u);
      const right = u - Math.floor(u);
      const upper = ink[at] + (ink[at + 1] - ink[at]) * right;
      const lower = ink[at + side] + (ink[at + side + 1] - ink[at + side]) * right;
      cell[y * TILE + x] = Math.max(
        cell[y * TILE + x],
        (upper + (lower - upper) * (v - Math.floor(v))) * placing.strength,
      );
    }
  }
}

/** Pencil marks: each in its own place, in a row in the middle, or in a row at the top. */
function addNotes(cell: Float32Array, { small }: Glyphs, dice: Dice): void {
  const [height, strength, face] = [dice.between(0.13, 0.26), dice.between(0.4, 1.1), dice.below(small[0].length)];
  const [share, pitch] = [dice.between(0.05, 0.9), dice.between(0.25, 0.33)];
  const isRow = dice.chance(0.35);
  const count = 1 + dice.below(Math.floor(1.15 / height));
  const rowY = dice.pick([0, 0, -0.28]);
  for (let at = 0; at < (isRow ? count : 9); at++) {
    if (!isRow && !dice.chance(share)) continue;
    const [x, y] = isRow
      ? [(at - (count - 1) / 2) * height * 0.78, rowY]
      : [((at % 3) - 1) * pitch, (Math.floor(at / 3) - 1) * pitch];
    stamp(cell, small[isRow ? dice.below(9) : at][face], { x, y, height, tilt: 0.1, strength }, dice);
  }
}

/** The grid's lines, which are never quite where they should be. */
function addLines(cell: Float32Array, dice: Dice): void {
  const strength = dice.between(0.2, dice.chance(0.3) ? 3.5 : 1.5) * (dice.chance(0.1) ? -0.6 : 1);
  for (const [start, along, inward] of [
    [0, 1, TILE],
    [AREA - TILE, 1, -TILE],
    [0, TILE, 1],
    [TILE - 1, TILE, -1],
  ]) {
    const half = dice.chance(0.35) ? dice.between(0.8, 2.5) : dice.between(0.2, 0.8);
    const [middle, slope] = [dice.around(dice.chance(0.15) ? 5 : 2), dice.around(0.06)];
    for (let step = 0; step < TILE; step++) {
      const centre = middle + slope * (step - TILE / 2);
      for (let depth = Math.max(0, Math.floor(centre - half)); depth < centre + half; depth++) {
        cell[start + step * along + depth * inward] +=
          strength * (Math.min(depth + 1, centre + half) - Math.max(depth, centre - half));
      }
    }
  }
}

const spare = new Float32Array(AREA);

/** Blurs by a number of passes of a three-point filter, across and down. A negative `side` sharpens. */
function blur(cell: Float32Array, passes: number, side: number, otherSide: number = side): void {
  for (let pass = 0; pass < 2 * passes; pass++) {
    const from = pass % 2 === 0 ? cell : spare;
    const to = pass % 2 === 0 ? spare : cell;
    const weight = pass % 2 === 0 ? side : otherSide;
    for (let y = 0; y < TILE; y++) {
      let before = from[y * TILE];
      let here = before;
      for (let x = 0; x < TILE; x++) {
        const after = x < TILE - 1 ? from[y * TILE + x + 1] : here;
        to[x * TILE + y] = here + weight * (before + after - 2 * here);
        before = here;
        here = after;
      }
    }
  }
}

/** Fine and coarse grain, made once. */
function makeGrain(dice: Dice): Float32Array[] {
  return Array.from({ length: 2000 }, (_, at) => {
    const grain = Float32Array.from({ length: AREA }, () => dice.around(2.4));
    blur(grain, at % 4, 0.25);
    const size = Math.sqrt(grain.reduce((sum, value) => sum + value * value, 0) / AREA);
    return grain.map((value) => value / size);
  });
}

/** Draws what a cell holds, and says what it is. */
function addContent(cell: Float32Array, glyphs: Glyphs, dice: Dice): Omit<Sample, 'input'> {
  const [kind, digit] = [dice.between(0, 1), 1 + dice.below(9)];
  const strength = dice.chance(0.08) ? dice.between(0.2, 0.5) : 1;
  const height = dice.chance(0.6) ? dice.between(0.36, 0.6) : dice.between(0.34, 0.84);
  const room = Math.min(0.2, 0.5 - height / 2);
  const placing = { x: dice.around(0.2), y: dice.around(room), height, tilt: 0.1, strength };
  if (kind < 0.66) {
    const isWritten = kind < 0.16;
    if (isWritten) placing.tilt = 0.3;
    stamp(cell, dice.pick((isWritten ? glyphs.written : glyphs.printed)[digit - 1]), placing, dice);
    if (isWritten && dice.chance(0.1)) addNotes(cell, glyphs, dice);
    return { label: digit, digit: { isWritten, height, drop: placing.y } };
  }
  if (kind < 0.72) {
    // Only those turns of a digit that look like no digit.
    const turn = dice.pick(
      TURNS.slice(1).filter((each) => each > 3 || [3, 4, 7].includes(digit) || (each === 1 && [6, 9].includes(digit))),
    );
    const glyph = dice.pick(glyphs.printed[digit - 1]);
    if (digit === 3 && turn === 2) return addContent(cell, glyphs, dice);
    stamp(cell, { ...glyph, ink: turned(glyph.ink, turn) }, { ...placing, strength: 1 }, dice);
    return { label: OTHER };
  }
  if (kind < 0.75) {
    const isLetter = dice.chance(0.3);
    if (!isLetter && dice.chance(0.4)) stamp(cell, dice.pick(glyphs.printed[digit - 1]), placing, dice);
    stamp(
      cell,
      dice.pick(isLetter ? glyphs.letters : glyphs.scribbles),
      { ...placing, height: Math.max(height, 0.5), strength: 1 },
      dice,
    );
    return { label: OTHER };
  }
  if (kind < 0.84) addNotes(cell, glyphs, dice);
  return { label: 0 };
}

/** Specks, and print that shows through from the back of the page. */
function addDirt(cell: Float32Array, glyphs: Glyphs, dice: Dice): void {
  const anywhere = (height: number, strength: number): Placing => ({
    x: dice.between(-0.5, 0.5),
    y: dice.between(-0.5, 0.5),
    height,
    tilt: 0.5,
    strength,
  });
  if (dice.chance(0.1))
    stamp(cell, dice.pick(glyphs.scribbles), anywhere(dice.between(0.05, 0.18), dice.between(0.2, 1)), dice);
  if (!dice.chance(0.2)) return;
  const [height, strength] = [dice.between(0.2, 0.7), dice.between(0.03, 0.14)];
  for (let count = dice.below(4); count >= 0; count--)
    stamp(cell, dice.pick(glyphs.letters), anywhere(height, strength), dice);
}

/** An endless supply. */
export function* samples(glyphs: Glyphs, dice: Dice): Generator<Sample, never> {
  const grains = makeGrain(dice);
  const [cell, grey] = [new Float32Array(AREA), new Uint8ClampedArray(AREA)];
  for (;;) {
    const content = addContent(cell.fill(0), glyphs, dice);
    const isScreen = dice.chance(0.2);
    if (!isScreen) addDirt(cell, glyphs, dice);
    addLines(cell, dice);
    const passes = isScreen ? dice.below(2) : dice.pick([0, 1, 1, 2, 2, 3, 4, 5, 6, 8]);
    blur(cell, passes, dice.between(0.08, 0.33), dice.between(0.08, 0.33));
    if (dice.chance(0.2)) blur(cell, 1, -dice.between(0, 0.3));
    // Blur weakens every digit of a grid alike.
    const usual = 1 / Math.sqrt(1 + passes / 2);
    const [grain, noise] = [dice.pick(grains), isScreen ? 0 : usual * dice.between(0, 0.3) ** 2];
    const [slopeX, slopeY, edge] = [dice.around(1), dice.around(1), dice.around(20)];
    const [shade, softness] = [isScreen ? 0 : usual * dice.around(dice.chance(0.12) ? 0.9 : 0.2), dice.between(3, 16)];
    const depth = dice.between(15, 90);
    for (let y = 0; y < TILE; y++) {
      for (let x = 0; x < TILE; x++) {
        const across = ((x - TILE / 2) * slopeX + (y - TILE / 2) * slopeY + edge) / softness;
        const shadow = (shade * across) / (1 + Math.abs(across));
        grey[y * TILE + x] = 190 - depth * (cell[y * TILE + x] + noise * grain[y * TILE + x] + shadow);
      }
    }
    yield { ...content, input: inputOf(tileOf(new Uint8Array(grey.buffer)), depth * usual * dice.between(0.7, 1.3)) };
  }
}
