import type { Box, Mark } from '../drawing.ts';
import type { Alignment, Pen } from '../type/pen.ts';

/** What fills the room between a page's margins. It is drawn when it is asked for, once all page numbers are known. */
export type PagePainter = (box: Box) => Mark[];

/** Something that takes the whole width of a page, and is not split between two. */
export interface Block {
  height: number;
  /** The space above it, except at the top of a page. */
  before: number;
  draw: PagePainter;
}

/** Some lines as one block. */
export function linesBlock(pen: Pen, lines: readonly string[], before: number, alignment: Alignment = 'left'): Block {
  return {
    height: lines.length * pen.leading,
    before: lines.length === 0 ? 0 : before,
    draw: ({ left, top, width }) =>
      pen.writeLines(lines, alignment === 'centre' ? left + width / 2 : left, top + pen.size, alignment),
  };
}

function heightOf(blocks: readonly Block[]): number {
  return blocks.reduce((sum, { height, before }, index) => sum + height + (index === 0 ? 0 : before), 0);
}

/** Some blocks as one, so that they stay together. */
export function together(blocks: readonly Block[]): Block {
  return {
    height: heightOf(blocks),
    before: blocks[0].before,
    draw: (box) =>
      blocks.flatMap(({ draw, height }, index) =>
        draw({ ...box, top: box.top + heightOf(blocks.slice(0, index + 1)) - height }),
      ),
  };
}

/** Fills as many pages as some blocks need. */
export function flow(blocks: readonly Block[], pageHeight: number): PagePainter[] {
  const pages: Block[][] = [];
  for (const block of blocks) {
    const last = pages.at(-1);
    if (last !== undefined && heightOf([...last, block]) <= pageHeight) last.push(block);
    else pages.push([block]);
  }
  return pages.map((page) => together(page).draw);
}
