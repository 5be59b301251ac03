import { counted, failure, type Result, success } from '@deduce/core';
import { sightOf } from '@deduce/core/sudoku';
import type { Drawing } from '../drawing.ts';
import { planOf } from '../plan.ts';
import type { Puzzle } from '../puzzle.ts';
import type { Typeface } from '../type/typeface.ts';
import { wordingOf } from '../words.ts';
import { type Cover, drawCover } from './cover.ts';
import { type BookOptions, Design } from './design.ts';
import { drawMargins } from './margins.ts';
import { MOST_PUZZLES, Pages, SOLUTIONS } from './pages.ts';
import { brokenLimits } from './printer.ts';
import {
  type ContentsLine,
  contentsPages,
  imprintPages,
  INTRODUCTION,
  introductionPages,
  openingPage,
  titlePage,
} from './prose.ts';
import { rulesPages } from './rules.ts';
import { numbered, type Part, puzzlesOf, type Section } from './sections.ts';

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
  /** Each printer's limit that it breaks, and each way in which it is not as it was asked to be. */
  warnings: readonly string[];
  /** Its cover, for a spine of so many points. */
  cover(spine: number): Cover;
}

function contentsLineOf(name: string | undefined, puzzles: readonly Puzzle[]): ContentsLine {
  const [first, last] = [puzzles[0].number, puzzles[puzzles.length - 1].number];
  const numbers = first === last ? `Puzzle ${first}` : `Puzzles ${first} to ${last}`;
  return { name: name ?? numbers, about: name === undefined ? '' : numbers, page: 0 };
}

/** The rules of some puzzles, if all have the same. */
function sharedRulesOf(puzzles: readonly Puzzle[]): readonly string[] | undefined {
  const { sentences } = wordingOf(puzzles[0].variant);
  const text = sentences.join();
  return puzzles.every(({ variant }) => wordingOf(variant).sentences.join() === text) ? sentences : undefined;
}

function isNamed({ name, sections }: Part): boolean {
  return (name ?? sections[0].name) !== undefined;
}

/** Sets every page in order. `parts` has the puzzles as a player sees them, and `whole` has them without their fog. */
function setPages(
  parts: readonly Part[],
  whole: readonly Puzzle[],
  options: BookOptions,
  design: Design,
): Result<Pages> {
  const { title = 'Sudoku' } = options;
  const { isBound } = design;
  const hasSolutions = options.solutions === true && whole.some(({ solution }) => solution !== undefined);
  const [introduction, rules, solutions] = [INTRODUCTION, 'How to play', SOLUTIONS].map((name): ContentsLine => ({
    name,
    about: '',
    page: 0,
  }));
  const lines = parts.map((part) => ({
    outer: contentsLineOf(part.name, puzzlesOf(part)),
    inner: part.sections.map(({ name, puzzles }) => ({
      ...contentsLineOf(name, puzzles),
      isInner: name !== undefined,
    })),
  }));

  const pages = new Pages(design, options, whole.length);
  /** A part of a bound book starts on the right, with a page of its own if there are several. */
  function open(line: ContentsLine, sentences: readonly string[] = []): void {
    if (!isBound) return;
    pages.turnToRight();
    line.page = pages.list.length + 1;
    if (isNamed(parts[0])) pages.addProse([openingPage(line, sentences, design)]);
  }

  if (isBound) {
    const ownPages = introductionPages(options.introduction ?? '', design);
    const contents = [
      ...(ownPages.length > 0 ? [introduction] : []),
      rules,
      ...lines.flatMap(({ outer, inner }) => [outer, ...inner.filter(({ isInner }) => isInner)]),
      ...(hasSolutions ? [solutions] : []),
    ];
    pages.addProse([titlePage(title, options, design), ...imprintPages(title, options, design)]);
    pages.turnToRight();
    pages.addProse(contentsPages(contents, design));
    pages.addProse(ownPages, introduction);
    pages.addProse(rulesPages(parts.flatMap(puzzlesOf), design), rules);
  }
  for (const [index, part] of parts.entries()) {
    const shared = sharedRulesOf(puzzlesOf(part));
    open(lines[index].outer, shared);
    for (const [at, { name, puzzles }] of part.sections.entries()) {
      lines[index].inner[at].page = pages.list.length + 1;
      const head = [part.name, name].filter(Boolean).join(' · ');
      if (!pages.addPuzzles({ name: head, puzzles }, isBound && shared !== undefined))
        return failure('even one to a page, the puzzles would be too small to read; choose larger paper');
    }
  }
  if (hasSolutions) {
    open(solutions);
    if (!pages.addSolutions(whole))
      return failure('even one to a page, the solutions would be too small to read; choose larger paper');
  }
  // A leaf has two sides.
  if (isBound) pages.turnToRight();
  return success(pages);
}

/** Settles the pages of a book. It fails if it has no puzzle, or if its grids would be too small to read. */
export function makeBook(all: readonly (Section | Part)[], options: BookOptions, typeface: Typeface): Result<Book> {
  const wholeParts = numbered(all);
  if (wholeParts.length === 0) return failure('there is no puzzle to print');
  const whole = wholeParts.flatMap(puzzlesOf);
  const parts = wholeParts.map(({ name, sections }) => ({
    name,
    sections: sections.map((section) => ({ ...section, puzzles: section.puzzles.map(sightOf) })),
  }));
  const designFor = (pageCount: number): Design => new Design(options, isNamed(parts[0]), typeface, pageCount);

  // More pages need a wider gutter, which may make more pages. Starting from the fewest possible, one pass usually does.
  for (let design = designFor(whole.length / (options.perPage ?? MOST_PUZZLES)); ;) {
    if (design.width < design.paper.width / 2) return failure('the gutter leaves less than half of the page');
    const pages = setPages(parts, whole, options, design);
    if (!pages.ok) return pages;
    const next = designFor(pages.value.list.length);
    if (next.insideMargin <= design.insideMargin) return success(bookOf(pages.value, parts, options, design));
    design = next;
  }
}

function bookOf(pages: Pages, parts: readonly Part[], options: BookOptions, design: Design): Book {
  const { title = 'Sudoku', author } = options;
  const { isBound } = design;
  const pageCount = pages.list.length;
  function page(number: number): Drawing {
    const [content, box] = [pages.list[number - 1], design.boxOn(number)];
    return { ...design.paper, marks: [...content.fill(box), ...drawMargins(content, number, title, box, design)] };
  }
  function cover(spine: number): Cover {
    const puzzles = parts.flatMap(puzzlesOf);
    const [{ variant, givens }] = puzzles;
    const isSolved = options.solutions === true && puzzles.every(({ solution }) => solution !== undefined);
    const inside = {
      pageCount,
      figure: { plan: planOf(variant), givens, grid: givens },
      summary: `${counted(puzzles.length, 'puzzle')}${isSolved ? ', with solutions' : ''}`,
      names: parts.flatMap(({ name }) => name ?? []),
    };
    return drawCover(spine, inside, options, design);
  }
  const broken = isBound ? brokenLimits(design.paper, pageCount, design.insideMargin, pages.smallestType) : [];
  const warnings = [...pages.warnings, ...broken];
  return { title, author, isBound, pageCount, firstPuzzlePage: pages.puzzlePages[0], page, warnings, cover };
}
