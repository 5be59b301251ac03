// Draws puzzles as a newspaper or an app would, and spoils them as a camera does.
import type { Point } from '@deduce/core/sudoku';
import { type Canvas, createCanvas, type SKRSContext2D } from '@napi-rs/canvas';
import type { Picture } from '../picture.ts';
import { fitProjection } from '../projection.ts';
import { Dice } from './dice.ts';
import { loadFont } from './fonts.ts';

/** The page's side, a cell's, and the margin round the grid. */
export const [PAGE, CELL, MARGIN] = [560, 48, 64];

/** Digits in one style: 81 characters, with a dot for none. */
export interface Writing {
  digits: string;
  /** A Fontsource package. */
  font?: string;
  weight?: number;
  size?: number;
  ink?: string;
  /** The colour of the cells that hold them. */
  shade?: string;
  /** Written by hand, so no two stand alike. */
  isUnsteady?: boolean;
}

export interface PageOptions extends Omit<Writing, 'digits'> {
  paper?: string;
  lines?: string;
  /** What a player has added. */
  entries?: Writing;
  /** Puts pencil marks in the blank cells. */
  hasNotes?: boolean;
}

function write(
  context: SKRSContext2D,
  { digits, font = 'arimo', weight, size = 32, ink = '#111', shade, isUnsteady }: Writing,
): void {
  const dice = new Dice(digits);
  const wobble = (reach: number): number => (isUnsteady === true ? dice.around(reach) : 0);
  for (const [cell, digit] of Array.from(digits).entries()) {
    if (digit === '.') continue;
    context.save();
    context.translate(MARGIN + CELL * ((cell % 9) + 0.5), MARGIN + CELL * (Math.floor(cell / 9) + 0.5));
    context.fillStyle = shade ?? 'transparent';
    context.fillRect(-CELL / 2, -CELL / 2, CELL, CELL);
    context.rotate(wobble(0.2));
    context.font = `${Math.round(size + wobble(6))}px ${loadFont(font, weight)}`;
    context.fillStyle = ink;
    context.fillText(digit, wobble(6), context.measureText('8').actualBoundingBoxAscent / 2 + wobble(6));
    context.restore();
  }
}

/** A page with a heading, a grid and a caption. */
export function drawPage(
  givens: string,
  { paper = '#f4f1e8', lines = '#222', entries, hasNotes, ...style }: PageOptions = {},
): Canvas {
  const canvas = createCanvas(PAGE, PAGE);
  const context = canvas.getContext('2d');
  context.fillStyle = paper;
  context.fillRect(0, 0, PAGE, PAGE);
  context.textAlign = 'center';
  write(context, { digits: givens, ...style });
  if (entries) write(context, entries);
  context.fillStyle = lines;
  for (let line = 0; line <= 9; line++) {
    const width = line % 3 === 0 ? 3 : 1;
    context.fillRect(MARGIN + line * CELL - (width >> 1), MARGIN - 1, width, 9 * CELL + 3);
    context.fillRect(MARGIN - 1, MARGIN + line * CELL - (width >> 1), 9 * CELL + 3, width);
  }
  context.font = `24px ${loadFont('tinos')}`;
  for (const y of [MARGIN - 12, PAGE - 36]) context.fillText('No. 1482: fill every row with 1 to 9', PAGE / 2, y);
  context.font = `13px ${loadFont('roboto')}`;
  context.fillStyle = '#888';
  const dice = new Dice(givens);
  for (let cell = 0; hasNotes === true && cell < 81; cell++) {
    for (let note = 0; note < 9 && givens[cell] === '.' && (entries?.digits[cell] ?? '.') === '.'; note++) {
      const [x, y] = [
        (cell % 9) * CELL + 10 + 14 * (note % 3),
        Math.floor(cell / 9) * CELL + 15 + 14 * Math.floor(note / 3),
      ];
      if (dice.chance(0.35)) context.fillText(`${note + 1}`, MARGIN + x, MARGIN + y);
    }
  }
  return canvas;
}

export function pixelsOf(canvas: Canvas): Picture {
  return canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
}

export interface CameraOptions {
  /** In degrees, clockwise. */
  turn?: number;
  /** How much narrower the page's top is than its middle, as a share. */
  skew?: number;
  /** How far the page bulges, in pixels. */
  curve?: number;
  blur?: number;
  /** The share of the light that a shadow takes. */
  shadow?: number;
  grain?: number;
}

/** A photo of a page that lies on a table. */
export function photograph(
  page: Canvas,
  { turn = 4, skew = 0.08, curve = 5, blur = 0.7, shadow = 0.3, grain = 6 }: CameraOptions = {},
): Canvas {
  const [width, height, angle] = [720, 640, (turn * Math.PI) / 180];
  const square: Point[] = [
    [0, 0],
    [PAGE, 0],
    [PAGE, PAGE],
    [0, PAGE],
  ];
  const corners = square.map(([x, y]): Point => {
    const [across, down] = [(x - PAGE / 2) * (y === 0 ? 1 - skew : 1 + skew), y - PAGE / 2];
    return [
      width / 2 + across * Math.cos(angle) - down * Math.sin(angle),
      height / 2 + across * Math.sin(angle) + down * Math.cos(angle),
    ];
  });
  const onPage = fitProjection(corners, square);
  const soft = createCanvas(PAGE, PAGE).getContext('2d');
  soft.filter = `blur(${blur}px)`;
  soft.drawImage(page, 0, 0);
  const { data: from } = soft.getImageData(0, 0, PAGE, PAGE);
  const context = createCanvas(width, height).getContext('2d');
  const image = context.createImageData(width, height);
  const [dice, { data }] = [new Dice('grain'), image];
  for (let at = 0; at < width * height; at++) {
    const place = onPage(at % width, Math.floor(at / width));
    const x = Math.round(place[0]);
    const y = Math.round(place[1] + curve * Math.sin((4 * place[0]) / PAGE));
    const light = 1 - shadow / (1 + Math.exp((x - 0.4 * y - 200) / 12));
    const [isPage, noise] = [x >= 0 && x < PAGE && y >= 0 && y < PAGE, dice.around(grain)];
    for (let channel = 0; channel < 3; channel++)
      data[4 * at + channel] = (isPage ? from[4 * (y * PAGE + x) + channel] : 90 - 25 * channel) * light + noise;
    data[4 * at + 3] = 255;
  }
  context.putImageData(image, 0, 0);
  return context.canvas;
}
