import './print.css';
import { capitalised, counted, freshSeed } from '@deduce/core';
import { repeatsIn } from '@deduce/press';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Collection } from '../collections/collection.ts';
import { fetchCollections } from '../collections/library.ts';
import { navigate, route } from '../frame/route.ts';
import { useStored } from '../storage/useStored.ts';
import { useAnswer } from '../workers/useAnswer.ts';
import { bookOf } from './booklet.ts';
import { choices } from './choices.ts';
import { DownloadButton } from './DownloadButton.tsx';
import { loadTypeface } from './fonts.ts';
import { DealForm, LayoutForm } from './Forms.tsx';
import { NumberField } from './NumberField.tsx';
import { Preview } from './Preview.tsx';
import { collected, dealt, type Supply } from './supply.ts';
import { useSupply } from './useSupply.ts';

/** So many of a collection are chosen at first. */
const USUAL_MOST = 500;

function Source({ collections, id }: { collections: readonly Collection[]; id: string }): JSX.Element {
  const choose = (to: string): void =>
    navigate(to === '' ? '#/print' : `#/print?collection=${encodeURIComponent(to)}`, { replace: true });
  return (
    <label class="labelled">
      <span>Source</span>
      <select value={id} onChange={({ currentTarget }) => choose(currentTarget.value)}>
        <option value="">New puzzles</option>
        {collections.map((each) => (
          <option key={each.id} value={each.id}>
            {each.name}
          </option>
        ))}
      </select>
    </label>
  );
}

/** The pages that a supply makes, and the button that downloads them. */
function Booklet({ supply }: { supply: Supply }): JSX.Element {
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

export function PrintPage(): JSX.Element {
  const chosen = choices.current.value;
  const collections = useStored('collections', fetchCollections);
  const id = route.value.query.get('collection') ?? '';
  const collection = collections?.find((each) => each.id === id);
  const [seed, setSeed] = useState(freshSeed);
  const [range, setRange] = useState({ id, first: 1, last: USUAL_MOST });
  const length = collection?.items.length ?? 0;
  const { first, last } = range.id === id ? range : { first: 1, last: USUAL_MOST };
  const supply = collection ? collected(collection, first, last) : dealt(seed, [...chosen.earlier, chosen]);
  return (
    <div class="page print">
      <h1>Print puzzles</h1>
      {collections && (
        <div class="columns">
          <div class="stack form">
            <h2 class="unseen">What to print</h2>
            {id !== '' && !collection && (
              <p role="alert">That collection is not in this browser, so these are new puzzles.</p>
            )}
            {collections.length > 0 && <Source collections={collections} id={collection?.id ?? ''} />}
            {collection ? (
              <div class="pair">
                <NumberField
                  label="From number"
                  value={first}
                  min={1}
                  max={length}
                  onChange={(to) => setRange({ id, first: to, last })}
                />
                <NumberField
                  label="To number"
                  value={Math.min(last, length)}
                  min={1}
                  max={length}
                  onChange={(to) => setRange({ id, first, last: to })}
                />
              </div>
            ) : (
              <DealForm onOthers={() => setSeed(freshSeed())} />
            )}
            <LayoutForm />
          </div>
          <Booklet supply={supply} />
        </div>
      )}
    </div>
  );
}
