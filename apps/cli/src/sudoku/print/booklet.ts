import { basename } from 'node:path';
import { LEVELS, QUICK_CEILING } from '@deduce/coach';
import { capitalised, counted } from '@deduce/core';
import { kindName, makeBook, parseLength, parsePaper, type Puzzle, repeatsIn, sectionsOf } from '@deduce/press';
import { makePdf } from '@deduce/press/pdf';
import type { Questions } from '@deduce/worker';
import { BROKEN, type ExitCode, UsageError, valueOf } from '../../frame/exit.ts';
import { note, printable } from '../../frame/output.ts';
import { startProgress } from '../../frame/progress.ts';
import { destinationOf } from './destination.ts';
import { checkCharacters, loadTypeface } from './fonts.ts';
import { gather, type Gathered, warn } from './gather.ts';
import type { Outcome } from '../report/outcome.ts';
import type { PrintOptions } from './options.ts';

const WORDS = ['title', 'subtitle', 'author', 'imprint'] as const;

/** So many puzzles that repeat a solution are named, and the rest counted. */
const NAMED_REPEATS = 10;

/** A puzzle, and the section that it goes in. */
interface Placed extends Gathered {
  section?: string;
  /** Two files may have one name. */
  source?: string;
  /** Levels keep their own order, whatever the input's, and other sections follow them. */
  rank: number;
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

/** `2-warm_up.txt.gz` is `Warm up`: a number and a dash at the start only put the files in order. */
function nameOfFile(source: string): string {
  const stem = basename(source).replace(/(?<=.)(?:\.[a-z][a-z\d]*)?(?:\.gz)?$/iu, '');
  const name = stem.replace(/^\d+[-_.] ?(?=\p{L}|\d+x\d)/u, '').replaceAll('_', ' ');
  return source === '-' || source === 'argument' ? 'Puzzles' : capitalised(name.replace(/(?<=\d)x(?=\d)/u, '×'));
}

/** A puzzle with no level goes by its kind. */
function sectionOf(
  puzzle: Puzzle,
  { source, detail }: Outcome,
  by: PrintOptions['sections'],
): Pick<Placed, 'section' | 'source' | 'rank'> {
  const level = by === 'level' ? detail.rating?.level : undefined;
  if (level !== undefined) return { section: capitalised(level), rank: LEVELS.indexOf(level) };
  const rank = LEVELS.length;
  return by === 'file' ? { section: nameOfFile(source), source, rank } : { section: by && kindName(puzzle), rank };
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
  const typeface = loadTypeface(options.font);
  for (const name of WORDS) checkCharacters(typeface, options[name], `--${name}`);
  const design = {
    ...options,
    paper: valueOf(parsePaper(options.paper), '--paper'),
    gutter: options.gutter === undefined ? undefined : valueOf(parseLength(options.gutter), '--gutter'),
    solutions: options.solutions ?? options.solutionsPerPage !== undefined,
  };

  const puzzles: Placed[] = [];
  const rating: Questions = options.ratings || by === 'level' ? { coach: 'rate', ceiling: QUICK_CEILING } : {};
  const { code, printRecords } = await gather(
    options,
    { ...rating, solve: true, solutions: true },
    typeface,
    (puzzle, outcome) => {
      const placed = Object.assign(
        puzzle,
        sectionOf(puzzle, outcome, by),
        options.ratings ? difficultyOf(outcome) : {},
      );
      if (options.labels === true) placed.label = labelOf(puzzle, outcome);
      checkCharacters(typeface, `${placed.section ?? ''} ${placed.label ?? ''}`, placed.where);
      puzzles.push(placed);
      return { section: placed.section };
    },
  );
  warnOfRepeats(puzzles);
  const sections = sectionsOf(
    puzzles.toSorted((one, other) => one.rank - other.rank),
    ({ section }) => section,
    ({ source, section }) => source ?? section,
  );
  // Sections by level or kind put the puzzles in a new order, and so give them new numbers.
  const isReordered = by === 'level' || by === 'kind';
  for (const [index, puzzle] of sections.flatMap((section) => section.puzzles).entries())
    puzzle.number = options.startNumber + (isReordered ? index : puzzle.number - 1);
  await printRecords();
  if (code === BROKEN && destinationOf(output).isTaken)
    throw new Error(`an input could not be read, so ${output} is left as it was`);

  const book = valueOf(makeBook(sections, design, typeface));
  const pages = counted(book.pageCount, 'page');
  const progress = startProgress();
  await destinationOf(output).write(makePdf(book, (fraction) => progress.update(`drawing ${pages}`, fraction)));
  progress.stop();
  note(`${output === '-' ? 'standard output' : printable(output)}: ${counted(puzzles.length, 'puzzle')} on ${pages}`);
  return code;
}
