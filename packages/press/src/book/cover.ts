import { type Box, cornersOf, type Drawing, type Mark, WHITE } from '../drawing.ts';
import { drawGrid, type Figure } from '../grid.ts';
import { CAP_HEIGHT } from '../type/pen.ts';
import type { BookOptions, Design } from './design.ts';
import { type Block, linesBlock, together } from './flow.ts';
import { INCH } from './paper.ts';
import { BLEED, FINEST_IN_BOOK, SPINE_TEXT } from './printer.ts';
import { centred, standing } from './prose.ts';

/** The back, the spine and the front of a book, as one sheet with bleed. */
export interface Cover {
  drawing: Drawing;
  hasSpineText: boolean;
}

/** What a cover tells of its book. */
export interface Inside {
  pageCount: number;
  /** For the front. */
  figure: Figure;
  /** For the back: a heading, and the lines below it. */
  summary: string;
  names: readonly string[];
}

const GROUND = [0.09, 0.2, 0.36];
const MARGIN = INCH / 2;
/** The printer puts a barcode at the foot of the back. */
const BARCODE_ROOM = 1.25 * INCH;
/** The height of a line's ink, with accents and descenders, in ems. */
const INK_HEIGHT = 1.2;
const LARGEST_ON_SPINE = 18;

function inWhite(marks: readonly Mark[]): Mark[] {
  return marks.map((mark) => ({ ...mark, grey: WHITE }));
}

function drawFront(box: Box, figure: Figure, options: BookOptions, design: Design): Mark[] {
  const { title = 'Sudoku', subtitle = '', author = '' } = options;
  const size = Math.min(box.width / 7.5, box.height / 13);
  const lesser = Math.max(0.42 * size, 10);
  const head = together([centred(design, title, size, 3, 0, true), centred(design, subtitle, lesser, 2, 0.3 * size)]);
  const foot = centred(design, author, lesser, 2, 0, true);
  const side = Math.min(0.85 * box.width, box.height - head.height - foot.height - 2 * size);
  const border = side / 24;
  const panel: Block = {
    height: side,
    before: size,
    draw: ({ top }) => {
      const left = box.left + (box.width - side) / 2;
      return [
        { type: 'area', points: cornersOf({ left, top, width: side, height: side }), grey: WHITE },
        ...drawGrid(figure, [left + border, top + border], side - 2 * border, design.typeface, FINEST_IN_BOOK),
      ];
    },
  };
  const [above, below] = [head, { ...foot, before: size }].map((block): Block => ({
    ...block,
    draw: (room) => inWhite(block.draw(room)),
  }));
  return standing(together(side < 2 * INCH ? [above, below] : [above, panel, below]), 0.5)(box);
}

function drawBack(box: Box, { summary, names }: Inside, design: Design): Mark[] {
  const room = { ...box, height: box.height - BARCODE_ROOM };
  const size = Math.max(16, Math.min(box.width / 15, box.height / 22));
  const heading = centred(design, summary, size, 2, 0, true);
  const pen = design.regular(0.65 * size);
  const most = Math.floor((room.height - heading.height - size) / pen.leading);
  const lines = names.length > most ? [] : names.map((name) => pen.clip(name, box.width));
  return inWhite(standing(together([heading, linesBlock(pen, lines, size, 'centre')]), 0.4)(room));
}

/** It reads from the top down. It is left out where the book is too thin for type that a printer accepts. */
function drawSpine(spine: number, middle: number, { title = 'Sudoku', author }: BookOptions, design: Design): Mark[] {
  const size = Math.min(LARGEST_ON_SPINE, (spine - 2 * SPINE_TEXT.clearance) / INK_HEIGHT);
  if (size < FINEST_IN_BOOK.type) return [];
  const text = [title, author].filter(Boolean).join(' · ');
  const length = design.paper.height - 2 * MARGIN;
  const pen = design.bold(size).fitting(text, length, 1, FINEST_IN_BOOK.type);
  const y = BLEED + design.paper.height / 2;
  const mark = pen.write(pen.clip(text, length), middle, y + (CAP_HEIGHT * pen.size) / 2, 'centre');
  return inWhite([{ ...mark, turn: { angle: 90, about: [middle, y] } }]);
}

/** `spine` is its width, in points. */
export function drawCover(spine: number, inside: Inside, options: BookOptions, design: Design): Cover {
  const { paper } = design;
  const [width, height] = [2 * (BLEED + paper.width) + spine, 2 * BLEED + paper.height];
  const boxAt = (edge: number): Box => ({
    left: edge + (paper.width - design.width) / 2,
    top: BLEED + MARGIN,
    width: design.width,
    height: paper.height - 2 * MARGIN,
  });
  const spineText = inside.pageCount < SPINE_TEXT.pages ? [] : drawSpine(spine, width / 2, options, design);
  const marks: Mark[] = [
    { type: 'area', points: cornersOf({ left: 0, top: 0, width, height }), grey: 0.2, colour: GROUND },
    ...drawBack(boxAt(BLEED), inside, design),
    ...spineText,
    ...drawFront(boxAt(BLEED + paper.width + spine), inside.figure, options, design),
  ];
  return { drawing: { width, height, marks }, hasSpineText: spineText.length > 0 };
}
