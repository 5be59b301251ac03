// The shapes that cells are made from: digits in type and by hand, and marks that are no digit.
import { createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import type { Dice } from '../src/testing/dice.ts';
import { loadFont } from '../src/testing/fonts.ts';

/** Ink from 0 to 1 on a square, centred. `height` is that of the shape itself, in pixels. */
export interface Glyph {
  side: number;
  height: number;
  ink: Float32Array;
}

/** The families and weights. One that is listed twice is drawn twice as often: most papers use a face like Arimo. */
const TYPE: [string, number[]][] = [
  ['arimo', [400, 400, 400, 500, 700, 700, 700]],
  ['cabin', [400, 700]],
  ['dejavu-sans', [400, 700]],
  ['jost', [400, 600]],
  ['libre-baskerville', [400, 700]],
  ['libre-franklin', [300, 400, 600, 800]],
  ['montserrat', [300, 500, 700]],
  ['nunito', [300, 600]],
  ['old-standard-tt', [400, 700]],
  ['open-sans', [300, 400, 600, 700]],
  ['oswald', [300, 500]],
  ['pt-sans', [400, 400, 400, 700, 700]],
  ['roboto', [200, 300, 400, 500, 700]],
  ['roboto-slab', [300, 600]],
  ['tinos', [400, 700]],
];
const SCRIPT = [
  'architects-daughter',
  'caveat',
  'indie-flower',
  'kalam',
  'patrick-hand',
  'reenie-beanie',
  'shadows-into-light',
];

/** Ways to write each digit. A stroke is the points that the pen passes, each as its x and y from 0 to 9. */
const STROKES = [
  ['50 49', '23 60 59', '32 50 59,29 89'],
  ['22 40 71 64 19 19 89', '21 50 72 47 18 27 59 88'],
  ['21 50 72 44 44 76 68 39 18', '20 70 70 44 44 76 59 28'],
  ['30 15 15 85,62 59', '60 16 16 86,60 69', '20 24 54 74,70 69'],
  ['30 24 24 54 76 59 18,30 80', '80 30 23 64 77 49 28'],
  ['60 32 16 39 67 55 26', '71 50 23 27 49 77 64 36'],
  ['10 80 80 39', '10 70 70 49,25 85', '12 10 10 80 80 54 49'],
  ['61 40 22 55 77 49 27 44 71', '40 22 44 62 40,44 17 49 77 44'],
  ['71 40 12 34 71 71 69', '71 40 22 44 72 72 76 59 28'],
];

/** Digits are drawn at about the largest size that a cell shows them, and pencil marks at theirs. */
const [LARGE, SMALL] = [24, 9];

function glyphOf(height: number, draw: (context: SKRSContext2D) => void): Glyph {
  const side = 2 * height;
  const context = createCanvas(side, side).getContext('2d');
  context.translate(height, height);
  context.lineCap = context.lineJoin = 'round';
  draw(context);
  const { data } = context.getImageData(0, 0, side, side);
  return { side, height, ink: Float32Array.from({ length: side * side }, (_, at) => data[4 * at + 3] / 255) };
}

/** `swell` thickens the strokes by so many pixels, as a broader pen would. */
function lettered(text: string, font: string, height: number, swell: number = 0): Glyph {
  return glyphOf(height, (context) => {
    context.font = `200px ${font}`;
    const box = context.measureText(text);
    const scale = height / (box.actualBoundingBoxAscent + box.actualBoundingBoxDescent);
    context.scale(scale, scale);
    context.translate(
      (box.actualBoundingBoxLeft - box.actualBoundingBoxRight) / 2,
      (box.actualBoundingBoxAscent - box.actualBoundingBoxDescent) / 2,
    );
    context.fillText(text, 0, 0);
    context.lineWidth = swell / scale;
    if (swell > 0) context.strokeText(text, 0, 0);
  });
}

/** A smooth line through each stroke's points, which an unsteady hand misses a little. */
function penned(strokes: string, dice: Dice, width: number = dice.between(1, 3.8)): Glyph {
  return glyphOf(LARGE, (context) => {
    const across = dice.between(0.6, 1.1);
    context.lineWidth = width;
    for (const stroke of strokes.split(',')) {
      const points = stroke
        .split(' ')
        .map(([x, y]) =>
          [(Number(x) - 4.5) * across, Number(y) - 4.5].map((at) => ((at + dice.around(0.9)) * LARGE) / 9),
        );
      context.moveTo(points[0][0], points[0][1]);
      for (let at = 1; at < points.length; at++) {
        const [before, from, to, after] = [
          points[Math.max(at - 2, 0)],
          points[at - 1],
          points[at],
          points[at + 1] ?? points[at],
        ];
        const [out, into] = [
          from.map((v, axis) => v + (to[axis] - before[axis]) / 6),
          to.map((v, axis) => v - (after[axis] - from[axis]) / 6),
        ];
        context.bezierCurveTo(out[0], out[1], into[0], into[1], to[0], to[1]);
      }
    }
    context.stroke();
  });
}

/** Every shape. The first three are listed by digit, from 1. */
export interface Glyphs {
  printed: Glyph[][];
  small: Glyph[][];
  written: Glyph[][];
  letters: Glyph[];
  scribbles: Glyph[];
}

export function drawGlyphs(dice: Dice): Glyphs {
  const type = TYPE.flatMap(([family, weights]) => weights.map((weight) => loadFont(family, weight)));
  const script = SCRIPT.map((family) => loadFont(family));
  const digits = Array.from('123456789');
  const times = <T>(length: number, make: () => T): T[] => Array.from({ length }, make);
  const scribble = (): string => times(4 + dice.below(12), () => `${dice.below(10)}${dice.below(10)}`).join(' ');
  return {
    // Some faces have a plain bar for a 1.
    printed: digits.map((digit) =>
      type.map((font) => lettered(digit === '1' && font.startsWith('jost') ? 'l' : digit, font, LARGE)),
    ),
    small: digits.map((digit) =>
      [...type.filter((_, at) => at % 3 === 0), ...script].map((font) => lettered(digit, font, SMALL)),
    ),
    written: digits.map((digit, at) => [
      ...script.flatMap((font) => times(10, () => lettered(digit, font, LARGE, dice.between(-0.8, 1.6)))),
      ...times(120, () => penned(dice.pick(STROKES[at]), dice)),
    ]),
    letters: Array.from('ACDEFHKMNPRUVWXYaekmnw0#+').flatMap((letter) =>
      times(4, () => lettered(letter, dice.pick(type), LARGE)),
    ),
    scribbles: times(300, () => penned(scribble(), dice, dice.chance(0.3) ? dice.between(6, 16) : undefined)),
  };
}
