import { basename } from 'node:path';
import { LEVELS, QUICK_CEILING } from '@deduce/coach';
import { capitalised, counted } from '@deduce/core';
import { kindOf, makeBook, parseLength, parsePaper, type Puzzle, type Section } from '@deduce/press';
import { makePdf } from '@deduce/press/pdf';
import { BROKEN, type ExitCode, UsageError, valueOf } from '../../frame/exit.ts';
import { note, printable } from '../../frame/output.ts';
import { startProgress } from '../../frame/progress.ts';
import { destinationOf } from './destination.ts';
import { checkCharacters, loadTypeface } from './fonts.ts';
import { gather } from './gather.ts';
import type { Outcome } from '../report/outcome.ts';
import type { PrintOptions } from './print.ts';

const WORDS = ['title', 'subtitle', 'author', 'imprint'] as const;

function captionOf({ status, isClassic, detail: { rating } }: Outcome, showsRatings: boolean): string | undefined {
  if (status === 'multiple') return 'several solutions';
  if (status === 'conflict' || status === 'unsolvable') return 'no solution';
  if (!showsRatings || rating === undefined) return undefined;
  // The scale of ratings is that of classic Sudoku.
  if (!isClassic) return rating.level;
  return `${rating.level}, ${rating.rating?.toFixed(1) ?? `over ${QUICK_CEILING}`}`;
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

/** The section of a puzzle: what tells it from the others, and its name. One with no level goes by its kind. */
function sectionOf(puzzle: Puzzle, outcome: Outcome, by: PrintOptions['sections']): { key?: string; name?: string } {
  if (by === undefined) return {};
  if (by === 'file') return { key: outcome.source, name: nameOfFile(outcome.source) };
  const level = by === 'level' ? outcome.detail.rating?.level : undefined;
  return level === undefined ? { key: kindOf(puzzle), name: kindOf(puzzle) } : { key: level, name: capitalised(level) };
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

  const sections = new Map<string | undefined, { name?: string; puzzles: Puzzle[] }>();
  // The levels keep their own order, whatever the input's.
  for (const level of by === 'level' ? LEVELS : []) sections.set(level, { name: capitalised(level), puzzles: [] });
  function countBefore(section: Section): number {
    const all: Section[] = [...sections.values()];
    return all.slice(0, all.indexOf(section)).reduce((sum, { puzzles }) => sum + puzzles.length, 0);
  }
  const isRated = options.ratings || by === 'level';
  const { code, count } = await gather(
    options,
    isRated ? { coach: 'rate', ceiling: QUICK_CEILING } : {},
    (puzzle, outcome) => {
      const { key, name } = sectionOf(puzzle, outcome, by);
      const section = sections.get(key) ?? { name, puzzles: [] };
      sections.set(key, section);
      puzzle.caption = captionOf(outcome, options.ratings);
      puzzle.label = options.labels === true ? labelOf(puzzle, outcome) : undefined;
      checkCharacters(typeface, `${name ?? ''} ${puzzle.label ?? ''}`, `${outcome.source}:${outcome.line}`);
      const place = section.puzzles.push(puzzle);
      // A puzzle's number depends on those that are yet to be read, which may go into earlier sections.
      return { number: { toJSON: () => countBefore(section) + place }, section: name };
    },
  );
  if (code === BROKEN && destinationOf(output).isTaken)
    throw new Error(`an input could not be read, so ${output} is left as it was`);

  const book = valueOf(makeBook([...sections.values()], design, typeface));
  const pages = counted(book.pageCount, 'page');
  const progress = startProgress();
  await destinationOf(output).write(makePdf(book, (fraction) => progress.update(`drawing ${pages}`, fraction)));
  progress.stop();
  note(`${output === '-' ? 'standard output' : printable(output)}: ${counted(count, 'puzzle')} on ${pages}`);
  return code;
}
