import { BLACK, type Mark } from '../drawing.ts';
import { charactersOf, type Family, tidied } from './family.ts';

const SHARE_BEFORE = { left: 0, centre: 0.5, right: 1 };

export type Alignment = keyof typeof SHARE_BEFORE;

/** The height of a digit or a capital, in ems. */
export const CAP_HEIGHT = 0.65;

/** A family at one size, in points: it measures, breaks and writes text. */
export class Pen {
  readonly size: number;
  /** From one baseline to the next. */
  readonly leading: number;
  private readonly family: Family;

  constructor(family: Family, size: number) {
    this.family = family;
    this.size = size;
    this.leading = size * (size > 20 ? 1.15 : 1.32);
  }

  widthOf(text: string): number {
    return this.family.shape(text).width * this.size;
  }

  /** One line, on the baseline `y`. */
  write(text: string, x: number, y: number, alignment: Alignment = 'left'): Mark {
    const { glyphs, width } = this.family.shape(text);
    const { size } = this;
    return { type: 'text', at: [x - SHARE_BEFORE[alignment] * width * size, y], size, glyphs, grey: BLACK };
  }

  /** Several lines, of which the first has the baseline `y`. */
  writeLines(lines: readonly string[], x: number, y: number, alignment?: Alignment): Mark[] {
    return lines.map((line, index) => this.write(line, x, y + index * this.leading, alignment));
  }

  /** Breaks text between words, or within one that is too long. Beyond `maxLines`, it is cut off with an ellipsis. */
  wrap(text: string, width: number, maxLines: number = Infinity): string[] {
    const lines: string[] = [];
    if (text === '') return lines;
    const space = this.widthOf('1 1') - this.widthOf('11');
    let used = Infinity;
    for (const word of tidied(text).split(' ').filter(Boolean)) {
      const parts = this.widthOf(word) > width ? charactersOf(word) : [word];
      for (const [index, part] of parts.entries()) {
        const longer = `${lines.at(-1)}${index === 0 ? ' ' : ''}${part}`;
        used += (index === 0 ? space : 0) + this.widthOf(part);
        if (used <= width) lines[lines.length - 1] = longer;
        else if (lines.length === maxLines) return lines.with(-1, this.cutOff(longer, width));
        else {
          lines.push(part);
          used = this.widthOf(part);
        }
      }
    }
    return lines;
  }

  /** As much of a text as one line holds. */
  clip(text: string, width: number): string {
    return this.widthOf(text) <= width ? text : (this.wrap(text, width, 1)[0] ?? '');
  }

  /** The same number of lines as `wrap` gives, as even as they can be. */
  balance(text: string, width: number, maxLines?: number): string[] {
    const lines = this.wrap(text, width, maxLines);
    const words = lines.join(' ');
    if (lines.length < 2 || words !== tidied(text)) return lines;
    const narrower = this.wrap(text, width * 0.96);
    return narrower.length === lines.length && narrower.join(' ') === words ? this.balance(text, width * 0.96) : lines;
  }

  /** A pen that is smaller, if it must be, so that no word is broken and the text has at most `maxLines`. */
  fitting(text: string, width: number, maxLines: number, leastSize: number): Pen {
    if (this.widthOf(text) <= width) return this;
    const fits =
      this.wrap(text, width, maxLines + 1).length <= maxLines &&
      text.split(/\s/u).every((word) => this.widthOf(word) <= width);
    if (fits || this.size <= leastSize) return this;
    return new Pen(this.family, Math.max(leastSize, this.size * 0.94)).fitting(text, width, maxLines, leastSize);
  }

  private cutOff(text: string, width: number): string {
    const characters = charactersOf(text);
    while (characters.length > 0 && this.widthOf(`${characters.join('')}…`) > width) characters.pop();
    return `${characters.join('').trimEnd()}…`;
  }
}
