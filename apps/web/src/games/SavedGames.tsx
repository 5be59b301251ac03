import { counted, grouped } from '@deduce/core';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { attempt } from '../frame/messages.ts';
import type { Card } from '../storage/database/card.ts';
import { deleteGames, fetchCards, mustStay } from '../storage/database/games.ts';
import { useStored } from '../storage/useStored.ts';
import type { Listing } from './listing.ts';
import { SavedRow } from './SavedRow.tsx';
import { undoably } from './undoably.ts';

const FIRST_ROWS = 5;
const MORE_ROWS = 20;

interface ListProps {
  listing: Listing;
  title: string;
  cards: Card[];
  /** The name of a button that deletes them all. */
  clearing?: string;
}

function List({ listing, title, cards, clearing }: ListProps): JSX.Element | null {
  const shown = useSignal(FIRST_ROWS);
  const heading = useRef<HTMLHeadingElement>(null);
  if (cards.length === 0) return null;

  function remove(doomed: Card[]): void {
    // The button that has the focus is about to go.
    heading.current?.focus({ preventScroll: true });
    const news = doomed.some(mustStay)
      ? 'Put away. A daily goes on where you left it.'
      : `Deleted ${counted(doomed.length, 'game')}.`;
    attempt(undoably(news, deleteGames(listing.kind, doomed)));
  }
  return (
    <>
      <div class="titled">
        <h3 ref={heading} tabIndex={-1}>
          {title} · {grouped(cards.length)}
        </h3>
        {clearing && (
          <button type="button" class="quiet" onClick={() => remove(cards)}>
            {clearing}
          </button>
        )}
      </div>
      <ul class="listing" aria-label={title}>
        {cards.slice(0, shown.value).map((card) => (
          <SavedRow key={card.id} listing={listing} card={card} onDelete={() => remove([card])} />
        ))}
      </ul>
      {cards.length > shown.value && (
        <button type="button" class="quiet" onClick={() => (shown.value += MORE_ROWS)}>
          Show older games
        </button>
      )}
    </>
  );
}

export function SavedGames({ listing }: { listing: Listing }): JSX.Element | null {
  const cards = useStored(listing, () => fetchCards(listing.kind))?.filter(({ isPutAway }) => isPutAway !== true);
  if (cards === undefined) return null;
  return (
    <>
      {cards.length === 0 && <p class="muted">A game is kept here from its first move.</p>}
      <List listing={listing} title="In progress" cards={cards.filter(({ isOver }) => !isOver)} />
      <List
        listing={listing}
        title="Finished"
        cards={cards.filter(({ isOver }) => isOver)}
        clearing="Clear finished games"
      />
    </>
  );
}

export function Drafts({ listing }: { listing: Listing }): JSX.Element {
  const cards = useStored(listing, () => fetchCards(listing.kind));
  return <List listing={listing} title={listing.kind.title} cards={cards ?? []} />;
}
