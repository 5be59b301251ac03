import type { Path } from 'fontkit';
import { type Mark, matrixOf } from '../drawing.ts';

/** The outline of each glyph of a text, where it stands in the drawing. */
export function outlinesOfText({ at: [left, baseline], size, glyphs, turn }: Extract<Mark, { type: 'text' }>): Path[] {
  return glyphs.map(({ font, glyph, x, y }) => {
    const scale = size / font.unitsPerEm;
    const outline = glyph.path.transform(scale, 0, 0, -scale, left + x * size, baseline - y * size);
    return turn === undefined ? outline : outline.transform(...matrixOf(turn));
  });
}

/** A length, to the hundredth of a point. */
export function rounded(length: number): number {
  return Math.round(length * 100) / 100;
}
