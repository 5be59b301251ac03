import { cellFor, measuresOf, PLAIN_SCALES, smallestTypeOf, typeScalesOf } from '../grid.ts';
import { briefPlanOf, planOf } from '../plan.ts';
import { captionOf, type Puzzle } from '../puzzle.ts';
import { wordingOf } from '../words.ts';
import type { BookOptions, Design } from './design.ts';
import type { PagePainter } from './flow.ts';
import type { ContentsLine } from './prose.ts';
import type { Section } from './sections.ts';
import { type Crowd, drawSheet, type Entry, type GridNeeds, sheetsOf, sideForWords } from './sheet.ts';

export interface Page {
  fill: PagePainter;
  /** Its running head. A page that opens something has none. */
  head?: string;
  isNumbered?: boolean;
}

const BLANK_PAGE: Page = { fill: () => [] };
export const SOLUTIONS = 'Solutions';
export const MOST_PUZZLES = 4;
const PUZZLE_COUNTS = [MOST_PUZZLES, 2, 1];
const SOLUTION_COUNTS = [12, 9, 6, 4, 2, 1];
/** How much larger a cell must be if it has small numbers, such as a cage's sum. */
const SMALL_PRINT_ROOM = 1.2;

/** A count that was asked for comes first, and smaller ones stand by. */
function crowdOf(usual: readonly number[], asked: number | undefined, leastSide: number): Crowd {
  const counts = asked === undefined ? usual : [asked, ...SOLUTION_COUNTS.filter((count) => count < asked)];
  return { counts, isAsked: asked !== undefined, leastSide };
}

function lastNumberOf(puzzles: readonly Puzzle[]): number {
  return puzzles.reduce((most, { number = 0 }) => Math.max(most, number), 0);
}

/** Sets the pages of a book in order, and notes where each puzzle and solution falls. */
export class Pages {
  readonly list: Page[] = [];
  readonly puzzlePages: number[] = [];
  /** Where the layout could not do as it was asked. */
  readonly warnings = new Set<string>();
  /** The size of the smallest type in any grid. */
  smallestType = Infinity;
  private readonly solutionPages: number[] = [];
  private readonly design: Design;
  private readonly options: BookOptions;

  /** No page's number is wider than this one. */
  private readonly widestPage: number;

  constructor(design: Design, options: BookOptions, puzzleCount: number) {
    this.widestPage = 2 * puzzleCount + 100;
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
      const plan = planOf(variant);
      const scales = typeScalesOf(plan);
      return {
        span: plan.span,
        scales,
        cell: Math.max(
          design.sizes.puzzleCell * (plan.hasSmallPrint ? SMALL_PRINT_ROOM : 1),
          cellFor(scales, design.finest),
        ),
        label,
        rules: hasSaid ? '' : wordingOf(variant).sentences.join(' '),
        hasReference: design.hasHeads && options.solutions === true && solution !== undefined,
      };
    });
    const reference = needs.some(({ hasReference }) => hasReference) ? `Solution on page ${this.widestPage}` : '';
    const leastSide = sideForWords(
      `Puzzle ${lastNumberOf(puzzles)}`,
      new Set(puzzles.map(captionOf)),
      reference,
      design,
    );
    return this.addGrids(
      name,
      'puzzles',
      needs,
      crowdOf(PUZZLE_COUNTS, options.perPage, leastSide),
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
    const needs = solved.map((): GridNeeds => ({ span, cell: design.sizes.solutionCell, scales: PLAIN_SCALES }));
    const captions = design.hasHeads ? [`p. ${this.list.length}`] : [];
    const leastSide = sideForWords(`Solution ${lastNumberOf(puzzles)}`, captions, '', design);
    return this.addGrids(
      SOLUTIONS,
      'solutions',
      needs,
      crowdOf(SOLUTION_COUNTS, options.solutionsPerPage, leastSide),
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
    what: string,
    needs: readonly GridNeeds[],
    crowd: Crowd,
    notePage: (index: number, page: number) => unknown,
    entryAt: (index: number) => Entry,
  ): boolean {
    const { finest, isLarge } = this.design;
    const sheets = sheetsOf(needs, crowd, this.design);
    const tooSmall = isLarge ? 'too small for large print' : 'too small to read';
    for (const sheet of sheets ?? []) {
      if (!sheet.isLegible) this.warnings.add(`even one to a page, some ${what} are ${tooSmall}; choose larger paper`);
      else if (crowd.isAsked && sheet.count < crowd.counts[0])
        this.warnings.add(`${crowd.counts[0]} ${what} on a page would be ${tooSmall}, so pages have fewer`);
      const entries = (): Entry[] => needs.slice(sheet.start, sheet.end).map((_, at) => entryAt(sheet.start + at));
      const page = this.list.push({
        head,
        isNumbered: true,
        fill: (box) => drawSheet(sheet, entries(), box, this.design),
      });
      for (let index = sheet.start; index < sheet.end; index++) {
        notePage(index, page);
        const { cell } = measuresOf(sheet.side, needs[index].span, finest);
        this.smallestType = Math.min(this.smallestType, smallestTypeOf(needs[index].scales, cell, finest));
      }
    }
    return sheets !== undefined;
  }
}
