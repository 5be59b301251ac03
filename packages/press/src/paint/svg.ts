import type { Point } from '@deduce/core/sudoku';
import type { Drawing, Mark } from '../drawing.ts';
import { outlinesOfText, rounded } from './outline.ts';

/** It stands in every picture, so that one of ours can be told from any other file. */
export const SIGNATURE = 'Drawn by Deduce';

function hexOf({ grey, colour = [grey, grey, grey] }: Mark): string {
  const levels = colour.map((level) => Math.round(level * 255).toString(16));
  return `#${levels.map((level) => level.padStart(2, '0')).join('')}`;
}

function pathOf(points: readonly Point[]): string {
  return `M${points.map(([x, y]) => `${rounded(x)} ${rounded(y)}`).join('L')}`;
}

function elementOf(mark: Mark): string {
  const colour = hexOf(mark);
  if (mark.type === 'area') return `<path fill="${colour}" d="${pathOf(mark.points)}Z"/>`;
  if (mark.type === 'text') {
    const outlines = outlinesOfText(mark).map((outline) => outline.toSVG());
    return `<path fill="${colour}" d="${outlines.join('')}"/>`;
  }
  const ends = `stroke-linecap="${mark.isRuled === true ? 'square' : 'round'}" stroke-linejoin="round"`;
  return `<path fill="none" stroke="${colour}" stroke-width="${rounded(mark.width)}" ${ends} d="${mark.paths.map(pathOf).join('')}"/>`;
}

/** Text becomes outlines, so the picture needs no font. It has its printed size, unless it is to be `pixels` wide. */
export function makeSvg({ width, height, marks }: Drawing, pixels?: number): string {
  const [across, down] = [width, height].map((length) =>
    pixels === undefined ? `${rounded(length)}pt` : Math.round((length * pixels) / width),
  );
  const box = `0 0 ${rounded(width)} ${rounded(height)}`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${across}" height="${down}" viewBox="${box}">`,
    `<metadata>${SIGNATURE}</metadata>`,
    `<rect width="${rounded(width)}" height="${rounded(height)}" fill="#ffffff"/>`,
    ...marks.map(elementOf),
    '</svg>\n',
  ].join('\n');
}
