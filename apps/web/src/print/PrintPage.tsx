import './print.css';
import { freshSeed } from '@deduce/core';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Collection } from '../collections/collection.ts';
import { fetchCollections } from '../collections/library.ts';
import { navigate, route } from '../frame/route.ts';
import { useStored } from '../storage/useStored.ts';
import { BookletPanel } from './BookletPanel.tsx';
import { choices, partsOf } from './choices.ts';
import { DealForm, LayoutForm } from './Forms.tsx';
import { NumberField } from './NumberField.tsx';
import { collected, dealt } from './supply.ts';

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

export function PrintPage(): JSX.Element {
  const collections = useStored('collections', fetchCollections);
  const id = route.value.query.get('collection') ?? '';
  const collection = collections?.find((each) => each.id === id);
  const [seed, setSeed] = useState(freshSeed);
  const [range, setRange] = useState({ id, first: 1, last: USUAL_MOST });
  const length = collection?.items.length ?? 0;
  const { first, last } = range.id === id ? range : { first: 1, last: USUAL_MOST };
  const supply = collection ? collected(collection, first, last) : dealt(seed, partsOf(choices.current.value));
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
          <BookletPanel supply={supply} />
        </div>
      )}
    </div>
  );
}
