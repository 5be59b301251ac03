import type { Book } from '@deduce/press';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { announce, attempt } from '../frame/messages.ts';
import { downloadBook } from './booklet.ts';

interface DownloadButtonProps {
  /** Absent until all its puzzles are in. */
  book?: Book;
  title: string;
  /** The share of them that is. */
  share: number;
}

/** It may be pressed before the book is ready, and then waits for it. */
export function DownloadButton({ book, title, share }: DownloadButtonProps): JSX.Element {
  const [isWanted, setWanted] = useState(false);
  const [drawn, setDrawn] = useState(0);
  useEffect(() => {
    if (!isWanted || book === undefined) return undefined;
    const work = new AbortController();
    setDrawn(0);
    const saved = downloadBook(book, title, work.signal, setDrawn).then(() => announce('The PDF is downloaded.'));
    attempt(saved.finally(() => work.signal.aborted || setWanted(false)));
    return (): void => work.abort();
  }, [isWanted, book]);
  return (
    <div class="download">
      <button type="button" class="primary" onClick={({ detail }) => detail > 1 || setWanted(!isWanted)}>
        {isWanted ? 'Cancel' : 'Download the PDF'}
      </button>
      {book === undefined && <progress aria-label="Making the puzzles" value={share} />}
      {book !== undefined && isWanted && <progress aria-label="Making the PDF" value={drawn} />}
    </div>
  );
}
