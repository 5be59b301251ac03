// The pages of a bound book that hold words rather than puzzles.
import { ruleAcross } from '../drawing.ts';
import type { BookOptions, Design } from './design.ts';
import { type Block, type PagePainter, flow, linesBlock, together } from './flow.ts';
import { paragraphsOf } from './paragraphs.ts';

/** A line of the contents. `page` is set once the part has its place. */
export interface ContentsLine {
  name: string;
  about: string;
  page: number;
  /** Whether it is a section of the part above it. */
  isInner?: boolean;
}

/** Lines of running text are no longer than this, in ems. */
const MEASURE = 36;

/** Text in the middle, in type that shrinks as far as `size / 2` to keep within `maxLines`. */
export function centred(
  design: Design,
  text: string,
  size: number,
  maxLines: number,
  before: number,
  isBold = false,
): Block {
  const least = Math.min(size, Math.max(size / 2, design.sizes.note));
  const pen = (isBold ? design.bold(size) : design.regular(size)).fitting(text, design.width, maxLines, least);
  return linesBlock(pen, pen.balance(text, design.width, 2 * maxLines), before, 'centre');
}

function shortRule(before: number): Block {
  return { height: 1, before, draw: ({ left, top, width }) => [ruleAcross(left + width / 2 - 24, top, 48, 1)] };
}

/** Stands a block so that `share` of the spare room is above it. */
export function standing({ height, draw }: Block, share: number): PagePainter {
  return (box) => draw({ ...box, top: box.top + Math.max(0, box.height - height) * share });
}

export function headingOf(design: Design, text: string): Block {
  return linesBlock(design.bold(design.sizes.heading), [text], 0);
}

/** Running text, as a block for each line, so that it can go on over the page. */
export function paragraphOf(design: Design, text: string, before: number = 0.6 * design.sizes.body): Block[] {
  const pen = design.regular(design.sizes.body);
  const lines = pen.wrap(text, Math.min(design.width, MEASURE * pen.size));
  return lines.map((line, at) => linesBlock(pen, [line], at === 0 ? before : 0));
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
  const paragraphs = [author, ...imprint.trim().split('\n')].map((text, index) =>
    (index > 0 && text.trim() === '' ? [''] : pen.wrap(text, width)).map((line, at) =>
      linesBlock(pen, [line], index === 1 && at === 0 ? pen.leading : 0),
    ),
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
    const isInner = part.isInner === true;
    const isLast = parts.at(index + 1)?.isInner !== true;
    const [own, indent] = isInner ? [pen, 1.5 * size] : [bold, 0];
    const name = linesBlock(own, own.wrap(isInner ? `${part.name} · ${part.about}` : part.name, room - indent, 2), 0);
    const words = together([name, linesBlock(pen, isInner || !isLast ? [] : pen.wrap(part.about, room), 0)]);
    return {
      height: words.height + (isLast ? size / 2 : 0),
      before: index === 0 ? 2 * size : size / (isInner ? 4 : 2),
      draw: (box) => [
        ...words.draw({ ...box, left: box.left + indent }),
        own.write(String(part.page), box.left + box.width, box.top + own.size, 'right'),
        ...(isLast ? [ruleAcross(box.left, box.top + words.height + size / 2, box.width, design.finest.line)] : []),
      ],
    };
  });
  return flow([headingOf(design, 'Contents'), ...rows], design.height);
}

export const INTRODUCTION = 'Introduction';

/** The author's own pages. Nothing in the text is markup. */
export function introductionPages(text: string, design: Design): PagePainter[] {
  const { body } = design.sizes;
  const blocks = paragraphsOf(text).flatMap((lines, index) =>
    lines.flatMap((line, at) => paragraphOf(design, line, at > 0 ? 0 : (index === 0 ? 1.5 : 0.6) * body)),
  );
  return blocks.length === 0 ? [] : flow([headingOf(design, INTRODUCTION), ...blocks], design.height);
}
