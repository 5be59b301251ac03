import { briefPlanOf, planOf } from '../plan.ts';
import { captionOf, type Puzzle } from '../puzzle.ts';
import { wordingOf } from '../words.ts';
import type { BookOptions, Design } from './design.ts';
import type { PagePainter } from './flow.ts';
import type { ContentsLine } from './prose.ts';
import type { Section } from './sections.ts';
import { drawSheet, type Entry, type GridNeeds, sheetsOf } from './sheet.ts';

export interface Page {
  fill: PagePainter;
  /** Its running head. A page that opens something has none. */
  head?: string;
  isNumbered?: boolean;
}

const BLANK_PAGE: Page = { fill: () => [] };
export const SOLUTIONS = 'Solutions';
const PUZZLE_COUNTS = [4, 2, 1];
const SOLUTION_COUNTS = [12, 9, 6, 4, 2, 1];
/** How much larger a cell must be if it has small numbers, such as a cage's sum. */
const SMALL_PRINT_ROOM = 1.2;

/** Sets the pages of a book in order, and notes where each puzzle and solution falls. */
export class Pages {
  readonly list: Page[] = [];
  readonly puzzlePages: number[] = [];
  private readonly solutionPages: number[] = [];
  private readonly design: Design;
  private readonly options: BookOptions;

  constructor(design: Design, options: BookOptions) {
    this.design = design;
    this.options = options;
  }

  /** Adds some pages of words, and lists where they start. */
  addProse(painters: readonly PagePainter[], line?: ContentsLine): void {
    if (line !== undefined) line.page = this.list.length + 1;
    for (const fill of painters) this.list.push({ fill, isNumbered: line !== undefined });
  }

  /** Leaves a page blank, if that is needed for the next to be on the right. */
  turnToRight(): void {
    if (this.list.length % 2 === 1) this.list.push(BLANK_PAGE);
  }

  /** Each puzzle has its rules below it, unless the book `hasSaid` them. */
  addPuzzles({ name = '', puzzles }: Section, hasSaid: boolean): boolean {
    const { design, options } = this;
    const first = this.puzzlePages.length;
    const needs = puzzles.map(({ variant, label, solution }): GridNeeds => {
      const { span, hasSmallPrint } = planOf(variant);
      return {
        span,
        cell: design.sizes.puzzleCell * (hasSmallPrint ? SMALL_PRINT_ROOM : 1),
        label,
        rules: hasSaid ? '' : wordingOf(variant).sentences.join(' '),
        hasReference: design.hasHeads && options.solutions === true && solution !== undefined,
      };
    });
    const counts = options.perPage === undefined ? PUZZLE_COUNTS : [options.perPage];
    return this.addGrids(
      name,
      needs,
      counts,
      (index, page) => (this.puzzlePages[first + index] = page),
      (index) => {
        const { variant, givens, number } = puzzles[index];
        const caption = captionOf(puzzles[index]);
        return {
          ...needs[index],
          figure: { plan: planOf(variant), givens, grid: givens },
          heading: `Puzzle ${number}`,
          captions: [[wordingOf(variant).kind, caption].filter(Boolean).join(' · '), caption],
          reference: needs[index].hasReference === true ? `Solution on page ${this.solutionPages[first + index]}` : '',
        };
      },
    );
  }

  /** `puzzles` are all those of the book. */
  addSolutions(puzzles: readonly Puzzle[]): boolean {
    const { design, options } = this;
    const solved = [...puzzles.keys()].filter((index) => puzzles[index].solution !== undefined);
    // Each has the room that the largest needs, so that all their pages are alike.
    const span = solved.reduce((most, index) => Math.max(most, puzzles[index].variant.size), 0);
    const needs = solved.map((): GridNeeds => ({ span, cell: design.sizes.solutionCell }));
    const counts = options.solutionsPerPage === undefined ? SOLUTION_COUNTS : [options.solutionsPerPage];
    return this.addGrids(
      SOLUTIONS,
      needs,
      counts,
      (at, page) => (this.solutionPages[solved[at]] = page),
      (at) => {
        const { variant, givens, number, solution = givens } = puzzles[solved[at]];
        const page = this.puzzlePages[solved[at]];
        return {
          ...needs[at],
          figure: { plan: briefPlanOf(variant), givens, grid: solution },
          heading: `Solution ${number}`,
          captions: design.hasHeads ? [`Puzzle on page ${page}`, `page ${page}`, `p. ${page}`] : [],
        };
      },
    );
  }

  /** Gives whether they fit the page. */
  private addGrids(
    head: string,
    needs: readonly GridNeeds[],
    counts: readonly number[],
    notePage: (index: number, page: number) => unknown,
    entryAt: (index: number) => Entry,
  ): boolean {
    const sheets = sheetsOf(needs, counts, this.design);
    for (const sheet of sheets ?? []) {
      const entries = (): Entry[] => needs.slice(sheet.start, sheet.end).map((_, at) => entryAt(sheet.start + at));
      const page = this.list.push({
        head,
        isNumbered: true,
        fill: (box) => drawSheet(sheet, entries(), box, this.design),
      });
      for (let index = sheet.start; index < sheet.end; index++) notePage(index, page);
    }
    return sheets !== undefined;
  }
}
