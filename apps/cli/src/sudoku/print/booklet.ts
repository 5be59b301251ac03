import { QUICK_CEILING } from '@deduce/coach';
import { counted } from '@deduce/core';
import { makeBook, parseLength, parsePaper, type Puzzle, repeatsIn } from '@deduce/press';
import { makePdf } from '@deduce/press/pdf';
import type { Questions } from '@deduce/worker';
import { BROKEN, type ExitCode, UsageError, valueOf } from '../../frame/exit.ts';
import { note, printable } from '../../frame/output.ts';
import { startProgress } from '../../frame/progress.ts';
import { coverWriterOf } from './cover.ts';
import { destinationOf } from './destination.ts';
import { checkCharacters, loadTypeface } from './fonts.ts';
import { gather, type Gathered, warn } from './gather.ts';
import type { Outcome } from '../report/outcome.ts';
import { readIntroduction } from './introduction.ts';
import type { PrintOptions } from './options.ts';
import { innerNameOf, partsOf, type Place, placesOf } from './sections.ts';

const WORDS = ['title', 'subtitle', 'author', 'imprint'] as const;

/** So many puzzles that repeat a solution are named, and the rest counted. */
const NAMED_REPEATS = 10;

/** A puzzle, and the sections that it goes in. */
interface Placed extends Gathered {
  places: Place[];
}

/** The scale of ratings is that of classic Sudoku, so any other puzzle has only a level. */
function difficultyOf({ isClassic, detail: { rating } }: Outcome): Pick<Puzzle, 'level' | 'rating'> {
  if (rating === undefined || !isClassic) return { level: rating?.level };
  return {
    level: rating.level,
    rating: { value: rating.rating ?? QUICK_CEILING, isOver: rating.rating === undefined },
  };
}

function labelOf({ variant: { about } }: Puzzle, { label = about?.title }: Outcome): string {
  return [label, about?.author && `by ${about.author}`].filter(Boolean).join(' ');
}

function warnOfRepeats(puzzles: readonly Gathered[]): void {
  const repeats = repeatsIn(puzzles);
  for (const [first, repeat] of repeats.slice(0, NAMED_REPEATS))
    warn(repeat, `it has the same solution as ${first.where}`);
  if (repeats.length > NAMED_REPEATS)
    note(`warning: in all, ${counted(repeats.length, 'puzzle')} have the same solution as an earlier one`);
}

/** Reads the puzzles, and writes them as a PDF. */
export async function writeBooklet(options: PrintOptions): Promise<ExitCode> {
  const { output, sections: by } = options;
  if (destinationOf(output).isStandardOutput && options.json === true)
    throw new UsageError('--json and the PDF cannot both go to standard output');
  const writeCover = coverWriterOf(options);
  const typeface = loadTypeface(options.font);
  for (const name of WORDS) checkCharacters(typeface, options[name], `--${name}`);
  const introduction = options.introduction === undefined ? undefined : await readIntroduction(options.introduction);
  checkCharacters(typeface, introduction, '--introduction');
  const design = {
    ...options,
    introduction,
    paper: valueOf(parsePaper(options.paper), '--paper'),
    gutter: options.gutter === undefined ? undefined : valueOf(parseLength(options.gutter), '--gutter'),
    solutions: options.solutions ?? options.solutionsPerPage !== undefined,
  };

  const puzzles: Placed[] = [];
  const rating: Questions = options.ratings || by.includes('level') ? { coach: 'rate', ceiling: QUICK_CEILING } : {};
  const { code, printRecords } = await gather(
    options,
    { ...rating, solve: true, solutions: true },
    typeface,
    (puzzle, outcome) => {
      const places = placesOf(puzzle, outcome, by);
      const [section, subsection] = [places.at(0)?.name, innerNameOf(places)];
      const placed = Object.assign(puzzle, { places }, options.ratings ? difficultyOf(outcome) : {});
      if (options.labels === true) placed.label = labelOf(puzzle, outcome);
      checkCharacters(typeface, [section, subsection, placed.label].join(' '), placed.where);
      puzzles.push(placed);
      return { section, subsection };
    },
  );
  warnOfRepeats(puzzles);
  const parts = partsOf(puzzles);
  // Sections by level or kind put the puzzles in a new order, and so give them new numbers.
  const isReordered = by.some((key) => key !== 'file');
  for (const [index, puzzle] of parts
    .flatMap(({ sections }) => sections.flatMap((section) => section.puzzles))
    .entries())
    puzzle.number = options.startNumber + (isReordered ? index : puzzle.number - 1);
  await printRecords();
  const taken = [output, options.cover].find((path) => path !== undefined && destinationOf(path).isTaken);
  if (code === BROKEN && taken !== undefined)
    throw new Error(`an input could not be read, so ${taken} is left as it was`);

  const book = valueOf(makeBook(parts, design, typeface));
  for (const warning of book.warnings) note(`warning: ${warning}`);
  const pages = counted(book.pageCount, 'page');
  const progress = startProgress();
  await destinationOf(output).write(makePdf(book, (fraction) => progress.update(`drawing ${pages}`, fraction)));
  progress.stop();
  note(`${output === '-' ? 'standard output' : printable(output)}: ${counted(puzzles.length, 'puzzle')} on ${pages}`);
  await writeCover?.(book);
  return code;
}
