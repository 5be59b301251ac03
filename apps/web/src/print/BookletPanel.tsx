import { capitalised, counted } from '@deduce/core';
import { repeatsIn } from '@deduce/press';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { useAnswer } from '../workers/useAnswer.ts';
import { bookOf } from './booklet.ts';
import { choices } from './choices.ts';
import { DownloadButton } from './DownloadButton.tsx';
import { loadTypeface } from './fonts.ts';
import { Preview } from './Preview.tsx';
import type { Supply } from './supply.ts';
import { useSupply } from './useSupply.ts';

/** The pages that a supply makes, and the button that downloads them. */
export function BookletPanel({ supply }: { supply: Supply }): JSX.Element {
  const chosen = choices.current.value;
  const typeface = useAnswer('fonts', loadTypeface);
  const { puzzles, isCurrent, isWhole, problem } = useSupply(supply);
  const made = useMemo(() => typeface && bookOf(puzzles, chosen, typeface), [puzzles, chosen, typeface]);
  const book = made?.ok === true ? made.value : undefined;
  const fault = problem ?? (isWhole && made?.ok === false ? made.error : undefined);
  const lacking = typeface?.regular.lacks([chosen.title, ...puzzles.map(({ label }) => label)].join(' ')) ?? [];
  const unsolved = puzzles.filter(({ solution }) => solution === undefined).length;
  const repeats = useMemo(() => repeatsIn(puzzles), [puzzles]);
  return (
    <section class="stack booklet" aria-label="Booklet">
      {fault === undefined ? (
        <DownloadButton
          book={isWhole ? book : undefined}
          title={chosen.title}
          share={isCurrent ? puzzles.length / supply.total : 0}
        />
      ) : (
        <p class="problem-text" role="alert">
          {capitalised(fault)}.
        </p>
      )}
      <p class="muted">
        {counted(supply.total, 'puzzle')}
        {isWhole && book && ` on ${counted(book.pageCount, 'page')}`}
      </p>
      {isWhole &&
        book?.warnings.map((warning) => (
          <p key={warning} class="muted">
            {capitalised(warning)}.
          </p>
        ))}
      {lacking.length > 0 && (
        <p class="problem-text">The font lacks {lacking.slice(0, 12).join(' ')}, which will be left out.</p>
      )}
      {isWhole && unsolved > 0 && (
        <p class="problem-text">No single solution was found for {counted(unsolved, 'puzzle')}.</p>
      )}
      {isWhole && repeats.length > 0 && (
        <p class="problem-text">
          Puzzles {repeats[0][0].number} and {repeats[0][1].number} have the same solution
          {repeats.length > 1 && `, and ${counted(repeats.length, 'puzzle')} in all repeat an earlier one’s`}.
        </p>
      )}
      {book && <Preview book={book} />}
    </section>
  );
}
