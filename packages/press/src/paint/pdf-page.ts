import type { Point } from '@deduce/core/sudoku';
import type { Font } from 'fontkit';
import { BLACK, type Mark, matrixOf } from '../drawing.ts';
import { rounded } from './outline.ts';
import type { EmbeddedFont } from './pdf-font.ts';

/** Lengths in hundredths, as they are written. A book has the same few again and again, and writing one is slow. */
const spelled = new Map<number, string>();
const MOST_SPELLED = 20_000;

function spell(length: number): string {
  const hundredths = Math.round(length * 100) | 0;
  let text = spelled.get(hundredths);
  if (text === undefined) {
    text = String(hundredths / 100);
    if (spelled.size < MOST_SPELLED) spelled.set(hundredths, text);
  }
  return text;
}

function pathOf(points: readonly Point[]): string {
  return points.map(([x, y], index) => `${spell(x)} ${spell(y)} ${index === 0 ? 'm' : 'l'}`).join(' ');
}

/** The operator that sets a mark's tone for filling. In capitals, it sets that for stroking. */
function toneOf({ grey, colour }: Mark): string {
  return colour === undefined ? `${grey} g` : `${colour.join(' ')} rg`;
}

/** The operators that paint one page. Every tone but a setter's is a plain grey, which a press prints with black ink alone. */
export class PageContent {
  private readonly embed: (font: Font) => EmbeddedFont;
  private operators = '1 j\n';
  private fill = `${BLACK} g`;
  /** Set within a text object. Each move is from the one before, so that a grid's moves repeat and compress well. */
  private cursor: { x: number; y: number; font?: Font; size?: number } | undefined;

  constructor(embed: (font: Font) => EmbeddedFont) {
    this.embed = embed;
  }

  add(mark: Mark): void {
    if (mark.type !== 'text') this.endText();
    if (mark.type === 'lines') {
      const style = `${toneOf(mark).toUpperCase()} ${rounded(mark.width)} w ${mark.isRuled === true ? 2 : 1} J`;
      if (mark.paths.length > 0) this.operators += `${style} ${mark.paths.map(pathOf).join('\n')} S\n`;
      return;
    }
    if (toneOf(mark) !== this.fill) this.operators += `${(this.fill = toneOf(mark))}\n`;
    if (mark.type === 'area') this.operators += `${pathOf(mark.points)} f\n`;
    else if (mark.turn === undefined) this.addText(mark);
    else {
      this.endText();
      this.operators += `q ${matrixOf(mark.turn)
        .map((number) => number.toFixed(4))
        .join(' ')} cm\n`;
      this.addText(mark);
      this.endText();
      this.operators += 'Q\n';
    }
  }

  end(): string {
    this.endText();
    return this.operators;
  }

  private addText({ at: [left, baseline], size, glyphs }: Extract<Mark, { type: 'text' }>): void {
    // The page's y runs down, and so text is turned over to stand upright.
    if (this.cursor === undefined) this.operators += 'BT 1 0 0 -1 0 0 Tm\n';
    const cursor = (this.cursor ??= { x: 0, y: 0 });
    for (let index = 0; index < glyphs.length;) {
      const { font, x, y } = glyphs[index];
      const embedded = this.embed(font);
      let codes = '';
      // One string takes all the glyphs that follow each other with no kerning.
      for (let next = x; index < glyphs.length; index++) {
        const each = glyphs[index];
        if (each.font !== font || each.y !== y || Math.abs(each.x - next) > 1e-6) break;
        codes += embedded.codeOf(each.glyph);
        next += each.advance;
      }
      if (font !== cursor.font || size !== cursor.size) this.operators += `/${embedded.name} ${rounded(size)} Tf\n`;
      const [toX, toY] = [rounded(left + x * size), rounded(y * size - baseline)];
      this.operators += `${spell(toX - cursor.x)} ${spell(toY - cursor.y)} Td<${codes}>Tj\n`;
      cursor.x = toX;
      cursor.y = toY;
      cursor.font = font;
      cursor.size = size;
    }
  }

  private endText(): void {
    if (this.cursor !== undefined) this.operators += 'ET\n';
    this.cursor = undefined;
  }
}
