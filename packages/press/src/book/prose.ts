// The pages of a bound book that hold words rather than puzzles.
import { boxedVariant, boxHeightOf, isJigsaw } from '@deduce/core/sudoku';
import { ruleAcross } from '../drawing.ts';
import { drawGrid } from '../grid.ts';
import type { Puzzle } from '../puzzle.ts';
import { firstRuleOf, glossaryOf } from '../words.ts';
import type { BookOptions, Design } from './design.ts';
import { exampleOf } from './example.ts';
import { type Block, type PagePainter, flow, linesBlock, together } from './flow.ts';

/** A line of the contents. `page` is set once the part has its place. */
export interface ContentsLine {
  name: string;
  about: string;
  page: number;
}

/** Lines of running text are no longer than this, in ems. */
const MEASURE = 36;

/** Text in the middle, in type that shrinks as far as `size / 2` to keep within `maxLines`. */
function centred(design: Design, text: string, size: number, maxLines: number, before: number, isBold = false): Block {
  const least = Math.min(size, Math.max(size / 2, design.sizes.note));
  const pen = (isBold ? design.bold(size) : design.regular(size)).fitting(text, design.width, maxLines, least);
  return linesBlock(pen, pen.balance(text, design.width, 2 * maxLines), before, 'centre');
}

function shortRule(before: number): Block {
  return { height: 1, before, draw: ({ left, top, width }) => [ruleAcross(left + width / 2 - 24, top, 48, 1)] };
}

/** Stands a block so that `share` of the spare room is above it. */
function standing({ height, draw }: Block, share: number): PagePainter {
  return (box) => draw({ ...box, top: box.top + Math.max(0, box.height - height) * share });
}

function headingOf(design: Design, text: string): Block {
  return linesBlock(design.bold(design.sizes.heading), [text], 0);
}

export function titlePage(title: string, { subtitle = '', author = '' }: BookOptions, design: Design): PagePainter {
  const size = Math.min(design.width / 9, design.height / 12);
  const lesser = Math.max(0.42 * size, design.sizes.body);
  const blocks = [
    centred(design, title, size, 3, 0, true),
    centred(design, subtitle, lesser, 2, 0.4 * size),
    shortRule(size),
    centred(design, author, lesser, 2, 0.8 * size),
  ];
  return standing(together(blocks), 0.3);
}

/** The imprint, for the back of the title page and any more pages that it needs. */
export function imprintPages(title: string, { author = '', imprint = '' }: BookOptions, design: Design): PagePainter[] {
  if (imprint === '') return [];
  const [pen, bold] = [design.regular(design.sizes.note), design.bold(design.sizes.note)];
  const width = Math.min(design.width, MEASURE * pen.size);
  const paragraphs = [author, ...imprint.split('\n')].map((text, index) =>
    pen.wrap(text, width).map((line, at) => linesBlock(pen, [line], index === 1 && at === 0 ? pen.leading : 0)),
  );
  const blocks = [linesBlock(bold, bold.wrap(title, width, 6), 0), ...paragraphs.flat()];
  const pages = flow(blocks, design.height);
  return pages.length === 1 ? [standing(together(blocks), 1)] : pages;
}

/** The page that opens a part. */
export function openingPage({ name, about }: ContentsLine, sentences: readonly string[], design: Design): PagePainter {
  const { heading, body } = design.sizes;
  const blocks = [
    centred(design, name, 1.4 * heading, 2, 0, true),
    shortRule(1.4 * body),
    centred(design, about, body, 2, body),
  ];
  const withRules = together([
    ...blocks,
    ...sentences.map((text, at) => centred(design, text, body, 4, at === 0 ? 3 * body : body / 2)),
  ]);
  // The page of rules has them too.
  return standing(withRules.height <= design.height ? withRules : together(blocks), 0.3);
}

export function contentsPages(parts: readonly ContentsLine[], design: Design): PagePainter[] {
  const size = design.sizes.body;
  const [bold, pen] = [design.bold(size + 1), design.regular(size)];
  const room = design.width - 4 * size;
  const rows = parts.map((part, index): Block => {
    const name = linesBlock(bold, bold.wrap(part.name, room, 2), 0);
    const words = together([name, linesBlock(pen, pen.wrap(part.about, room), 0)]);
    return {
      height: words.height + size / 2,
      before: index === 0 ? 2 * size : size / 2,
      draw: (box) => [
        ...words.draw(box),
        bold.write(String(part.page), box.left + box.width, box.top + bold.size, 'right'),
        ruleAcross(box.left, box.top + words.height + size / 2, box.width, 0.3),
      ],
    };
  });
  return flow([headingOf(design, 'Contents'), ...rows], design.height);
}

/** An example of each of some sizes, side by side. */
function examplesBlock(sizes: readonly number[], design: Design): Block {
  const gap = 2 * design.sizes.body;
  const cells = sizes.reduce((sum, size) => sum + size);
  const cell = Math.min(
    Math.max(design.isLarge ? 28 : 22, design.width / 16),
    (design.width - gap * (sizes.length - 1)) / cells,
    design.height / 2 / Math.max(...sizes),
  );
  return {
    height: cell * Math.max(...sizes),
    before: 1.5 * design.sizes.body,
    draw: ({ left, top }) =>
      sizes.flatMap((size, index) => {
        const offset = sizes.slice(0, index).reduce((sum, each) => sum + each * cell + gap, 0);
        return drawGrid(exampleOf(size), [left + offset, top], size * cell, design.typeface);
      }),
  };
}

/** How to play every kind of puzzle that the book has. */
export function rulesPages(puzzles: readonly Puzzle[], design: Design): PagePainter[] {
  const { body } = design.sizes;
  const [pen, bold] = [design.regular(body), design.bold(body)];
  const paragraph = (text: string, before: number = 0.6 * body): Block =>
    linesBlock(pen, pen.wrap(text, Math.min(design.width, MEASURE * body)), before);
  const variants = [...new Set(puzzles.map(({ variant }) => variant))];
  const sizes = [...new Set(variants.map(({ size }) => size))].sort((one, other) => one - other);
  const firstRules = sizes.map((size) => {
    const sentence = firstRuleOf(boxedVariant(size, variants.find((each) => each.size === size)?.rules));
    return paragraph(sizes.length === 1 ? sentence : `${size}×${size}: ${sentence}`);
  });
  const shown = sizes.filter((size) => boxHeightOf(size) > 1).filter((size, at) => at === 0 || (at === 1 && size <= 9));
  const isSure = puzzles.every(({ solution }) => solution !== undefined);
  const isRated = puzzles.some(({ rating }) => rating !== undefined);
  const blocks = [
    headingOf(design, 'How to play'),
    paragraph(
      `Write one digit in each empty cell. Heavy lines mark the ${variants.some(isJigsaw) ? 'boxes, or regions' : 'boxes'}.`,
      1.5 * body,
    ),
    ...firstRules,
    ...(shown.length === 0
      ? []
      : [together([examplesBlock(shown, design), paragraph('One row, one column and one box, filled in.')])]),
    paragraph(
      'To begin, pick a digit and look for a row, column or box that has only one place left for it. ' +
        `Or pick a cell, and see which digits it can still take.${isSure ? ' Every puzzle has exactly one solution.' : ''}`,
      1.5 * body,
    ),
    ...(isRated
      ? [paragraph('The number after a puzzle’s level rates its hardest step: the higher, the harder.')]
      : []),
    ...[...glossaryOf(variants)].map(([name, sentences]) =>
      together([linesBlock(bold, [name], body), paragraph([...sentences].join(' '), 0)]),
    ),
  ];
  return flow(blocks, design.height);
}
