import { failure, type Result, success } from '@deduce/core';
import { sightOf } from '@deduce/core/sudoku';
import { type Box, type Drawing, type Mark, ruleAcross } from '../drawing.ts';
import type { Typeface } from '../type/typeface.ts';
import { wordingOf } from '../words.ts';
import { type BookOptions, Design } from './design.ts';
import { type Page, Pages, SOLUTIONS } from './pages.ts';
import { contentsPages, imprintPages, type ContentsLine, openingPage, rulesPages, titlePage } from './prose.ts';
import { numbered, type Section } from './sections.ts';

/** A book whose pages are settled. None is drawn until it is asked for. */
export interface Book {
  title: string;
  author?: string;
  /** Whether it has a title page, and so pages that face each other. */
  isBound: boolean;
  pageCount: number;
  firstPuzzlePage: number;
  /** Pages count from 1, as they are printed. */
  page(number: number): Drawing;
}

function contentsLinesOf(sections: readonly Section[]): ContentsLine[] {
  return sections.map(({ name, puzzles }) => {
    const [first, last] = [puzzles[0].number, puzzles[puzzles.length - 1].number];
    const numbers = first === last ? `Puzzle ${first}` : `Puzzles ${first} to ${last}`;
    return { name: name ?? numbers, about: name === undefined ? '' : numbers, page: 0 };
  });
}

/** The rules of a section, if all its puzzles have the same. */
function sharedRulesOf({ puzzles }: Section): readonly string[] | undefined {
  const { sentences } = wordingOf(puzzles[0].variant);
  const text = sentences.join();
  return puzzles.every(({ variant }) => wordingOf(variant).sentences.join() === text) ? sentences : undefined;
}

/** The running head and the page number. A bound book has its title at the spine, and the rest at the outer edge. */
function drawMargins({ head, isNumbered }: Page, number: number, title: string, box: Box, design: Design): Mark[] {
  const { marginPen: pen, headLine, footLine, isBound } = design;
  const edges = { left: box.left, centre: box.left + box.width / 2, right: box.left + box.width };
  const [outer, inner] = isBound && number % 2 === 1 ? (['right', 'left'] as const) : (['left', 'right'] as const);
  const foot = isBound ? outer : 'centre';
  const marks = isNumbered === true ? [pen.write(String(number), edges[foot], footLine, foot)] : [];
  if (head === undefined || !design.hasHeads) return marks;
  const bold = design.bold(isBound ? pen.size : design.sizes.caption + 2);
  const name = bold.clip(head, box.width * (isBound ? 0.5 : 1));
  return [
    ...marks,
    bold.write(name, edges[outer], headLine, outer),
    pen.write(
      isBound ? pen.clip(title, box.width - bold.widthOf(name) - 2 * pen.size) : '',
      edges[inner],
      headLine,
      inner,
    ),
    ruleAcross(box.left, headLine + 0.5 * pen.size, box.width, 0.3),
  ];
}

/** Settles the pages of a book. It fails if it has no puzzle, or if its grids would be too small to read. */
export function makeBook(all: readonly Section[], options: BookOptions, typeface: Typeface): Result<Book> {
  const whole = numbered(all);
  const sections = whole.map((section) => ({ ...section, puzzles: section.puzzles.map(sightOf) }));
  if (sections.length === 0) return failure('there is no puzzle to print');
  const { title = 'Sudoku', author } = options;
  const hasSections = sections[0].name !== undefined;
  const design = new Design(options, hasSections, typeface);
  if (design.width < design.paper.width / 2) return failure('the gutter leaves less than half of the page');
  const { isBound } = design;
  const puzzles = sections.flatMap((section) => section.puzzles);
  const hasSolutions = options.solutions === true && puzzles.some(({ solution }) => solution !== undefined);
  const sectionLines = contentsLinesOf(sections);
  const [rules, solutions] = ['How to play', SOLUTIONS].map((name): ContentsLine => ({ name, about: '', page: 0 }));

  const pages = new Pages(design, options);
  /** A part of a bound book starts on the right, with a page of its own if there are several. */
  function open(line: ContentsLine, sentences: readonly string[] = []): void {
    if (!isBound) return;
    pages.turnToRight();
    line.page = pages.list.length + 1;
    if (hasSections) pages.addProse([openingPage(line, sentences, design)]);
  }

  if (isBound) {
    pages.addProse([titlePage(title, options, design), ...imprintPages(title, options, design)]);
    pages.turnToRight();
    pages.addProse(contentsPages([rules, ...sectionLines, ...(hasSolutions ? [solutions] : [])], design));
    pages.addProse(rulesPages(puzzles, design), rules);
  }
  for (const [index, section] of sections.entries()) {
    const shared = sharedRulesOf(section);
    open(sectionLines[index], shared);
    if (!pages.addPuzzles(section, isBound && shared !== undefined))
      return failure('the puzzles would be too small to read; put fewer on a page, or choose larger paper');
  }
  if (hasSolutions) {
    open(solutions);
    if (!pages.addSolutions(whole.flatMap((section) => section.puzzles)))
      return failure('the solutions would be too small to read; put fewer on a page, or choose larger paper');
  }
  // A leaf has two sides.
  if (isBound) pages.turnToRight();

  function page(number: number): Drawing {
    const [content, box] = [pages.list[number - 1], design.boxOn(number)];
    return { ...design.paper, marks: [...content.fill(box), ...drawMargins(content, number, title, box, design)] };
  }
  return success({ title, author, isBound, pageCount: pages.list.length, firstPuzzlePage: pages.puzzlePages[0], page });
}
