import { capitalised, type Result } from '@deduce/core';
import { type Book, kindName, makeBook, parsePaper, sectionsOf, type Typeface } from '@deduce/press';
import { download } from '../ui/download.ts';
import type { Choices } from './choices.ts';
import type { Supplied } from './supply.ts';

/** Several parts or levels make sections. Plain sheets have the title at their head, since they have no page for it. */
export function bookOf(puzzles: readonly Supplied[], chosen: Choices, typeface: Typeface): Result<Book> {
  const { isBook, solutions, largePrint } = chosen;
  const title = chosen.title.trim();
  const hasGrades = puzzles.some(({ grade }) => grade !== puzzles[0].grade);
  const hasKinds = puzzles.some((puzzle) => puzzle.part !== undefined && kindName(puzzle) !== kindName(puzzles[0]));
  const nameOf = (puzzle: Supplied): string | undefined =>
    [isBook ? '' : title, hasKinds ? kindName(puzzle) : '', hasGrades ? capitalised(puzzle.grade ?? '') : '']
      .filter(Boolean)
      .join(' · ') || undefined;
  const sections = sectionsOf(puzzles, nameOf, ({ part, grade }) => `${part} ${grade}`);
  const paper = parsePaper(chosen.paper);
  if (!paper.ok) return paper;
  const options = { paper: paper.value, perPage: chosen.perPage || undefined, solutions, largePrint };
  return makeBook(sections, { ...options, title: isBook ? title || 'Sudoku' : undefined }, typeface);
}

/** The PDF's writer loads only now. */
export async function downloadBook(
  book: Book,
  title: string,
  signal: AbortSignal,
  onProgress: (fraction: number) => void,
): Promise<void> {
  const { makePdf } = await import('@deduce/press/pdf');
  const pieces: Uint8Array[] = [];
  for await (const piece of makePdf(book, onProgress)) {
    signal.throwIfAborted();
    pieces.push(piece);
  }
  const name = title
    .replace(/[^\p{L}\p{M}\p{N}]+/gu, ' ')
    .trim()
    .slice(0, 60);
  download(`${name || 'sudoku'}.pdf`, pieces);
}
