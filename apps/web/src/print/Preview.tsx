import { type Book, makeSvg } from '@deduce/press';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { Pager } from '../ui/Pager.tsx';

/** One page of a book, as it will be printed. It starts at the first puzzle. */
export function Preview({ book }: { book: Book }): JSX.Element {
  // Counted from that page, so that it stays on show when pages are added before it.
  const [turned, setTurned] = useState(0);
  const within = (wanted: number): number => Math.max(1, Math.min(book.pageCount, Math.floor(wanted) || 1));
  const page = within(book.firstPuzzlePage + turned);
  // The picture has only outlines: no text, the user's or other, reaches its markup.
  const picture = useMemo(() => ({ __html: makeSvg(book.page(page)) }), [book, page]);
  return (
    <>
      <div
        class="leaf"
        role="img"
        aria-label={`Page ${page}, as it will be printed`}
        dangerouslySetInnerHTML={picture}
      />
      <Pager page={page} pages={book.pageCount} onTurn={(wanted) => setTurned(within(wanted) - book.firstPuzzlePage)} />
    </>
  );
}
