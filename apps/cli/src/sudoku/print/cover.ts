import { resolve } from 'node:path';
import { type Book, INCH, parseLength, STOCKS } from '@deduce/press';
import { makePdf } from '@deduce/press/pdf';
import { UsageError } from '../../frame/exit.ts';
import { isSame, statsOf } from '../../frame/identity.ts';
import { note, printable } from '../../frame/output.ts';
import { destinationOf } from './destination.ts';
import type { PrintOptions } from './options.ts';

const WIDEST_SPINE = 4 * INCH;

/** The width of the spine, in points, from the count of pages. */
function spineOf(word: string): (pageCount: number) => number {
  if (word === 'white' || word === 'cream') return (pageCount) => pageCount * STOCKS[word];
  const width = parseLength(word);
  if (width.ok && width.value <= WIDEST_SPINE) return () => width.value;
  throw new UsageError(`--spine needs white, cream, or a width of up to 4 inches, such as 0.3 or 8mm, not "${word}"`);
}

/** Checks the options of the cover before any work is done, and gives what writes it. */
export function coverWriterOf(options: PrintOptions): ((book: Book) => Promise<void>) | undefined {
  const { cover: path, output, spine } = options;
  if (path === undefined) {
    if (spine !== undefined) throw new UsageError('--spine needs --cover FILE');
    return undefined;
  }
  if (options.title === undefined) throw new UsageError('--cover needs --title');
  if (
    destinationOf(path).isStandardOutput ||
    resolve(path) === resolve(output) ||
    isSame(statsOf(path), statsOf(output))
  )
    throw new UsageError('--cover needs a file of its own');
  const widthOf = spineOf(spine?.toLowerCase() ?? 'white');
  return async (book) => {
    const width = widthOf(book.pageCount);
    const { drawing, hasSpineText } = book.cover(width);
    await destinationOf(path).write(makePdf({ ...book, isBound: false, pageCount: 1, page: () => drawing }));
    const [across, down, thick] = [drawing.width, drawing.height, width].map((points) =>
      Number((points / INCH).toFixed(3)),
    );
    note(
      `${printable(path)}: ${across} by ${down} inches, with a spine of ${thick}${hasSpineText ? '' : ', too thin for text'}`,
    );
  };
}
