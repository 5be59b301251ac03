import { type Point, rimOf } from '@deduce/core/sudoku';
import { encode } from 'fast-png';
import type { Path } from 'fontkit';
import { cornersOf, type Drawing, type Mark } from '../drawing.ts';
import { Bitmap } from './bitmap.ts';
import { outlinesOfText } from './outline.ts';
import { SIGNATURE } from './svg.ts';

const CURVE_STEPS = 10;

/** The point at `share` along a Bézier curve. */
function pointOnCurve(controls: readonly Point[], share: number): Point {
  if (controls.length === 1) return controls[0];
  const fewer = controls.slice(1).map(([x, y], index): Point => {
    const [fromX, fromY] = controls[index];
    return [fromX + (x - fromX) * share, fromY + (y - fromY) * share];
  });
  return pointOnCurve(fewer, share);
}

function loopsOfGlyph({ commands }: Path): Point[][] {
  const loops: Point[][] = [];
  for (const { command, args } of commands) {
    const points = Array.from({ length: args.length / 2 }, (_, at): Point => [args[2 * at], args[2 * at + 1]]);
    if (command === 'moveTo') loops.push([]);
    const loop = loops[loops.length - 1];
    if (points.length < 2) loop.push(...points);
    else {
      const controls = [loop[loop.length - 1], ...points];
      for (let step = 1; step <= CURVE_STEPS; step++) loop.push(pointOnCurve(controls, step / CURVE_STEPS));
    }
  }
  return loops;
}

/** The outline of a ruled line, on whole pixels, so that all the lines of a grid are sharp and alike. */
function barOf([from, to]: readonly Point[], exactWidth: number): Point[] {
  const width = Math.max(1, Math.round(exactWidth));
  const [left, top, toLeft, toTop] = [...from, ...to].map((at) => Math.round(at - width / 2));
  return cornersOf({ left, top, width: toLeft - left + width, height: toTop - top + width });
}

/** The loops whose filling paints a mark, in pixels. */
function loopsOf(mark: Mark, scale: number): Point[][] {
  const scaled = (points: readonly Point[]): Point[] => points.map(([x, y]) => [x * scale, y * scale]);
  if (mark.type === 'area') return [scaled(mark.points)];
  if (mark.type === 'text') return outlinesOfText(mark).flatMap(loopsOfGlyph).map(scaled);
  const width = mark.width * scale;
  return mark.paths
    .map(scaled)
    .flatMap((path) =>
      mark.isRuled === true ? [barOf(path, width)] : path.slice(1).map((to, at) => rimOf(width / 2, path[at], to)),
    );
}

/** A picture that is `pixels` wide, in greyscale unless a mark has a colour. The default is 300 to the inch. */
export function makePng(drawing: Drawing, pixels: number = Math.round((drawing.width * 300) / 72)): Uint8Array {
  const scale = pixels / drawing.width;
  const height = Math.round(drawing.height * scale);
  const channels = drawing.marks.some(({ colour }) => colour) ? 3 : 1;
  const planes = Array.from({ length: channels }, () => new Bitmap(pixels, height));
  for (const mark of drawing.marks) {
    const loops = loopsOf(mark, scale);
    for (const [channel, plane] of planes.entries()) plane.fill(loops, mark.colour?.[channel] ?? mark.grey);
  }
  const data =
    channels === 1
      ? planes[0].pixels
      : new Uint8Array(3 * pixels * height).map((_, at) => planes[at % 3].pixels[Math.floor(at / 3)]);
  return encode({ width: pixels, height, data, channels, depth: 8, text: { Comment: SIGNATURE } });
}
