import './listing.css';
import './games.css';
import type { JSX } from 'preact';
import { mastermindListing } from '../mastermind/listing.tsx';
import { draftListing, sudokuListing } from '../sudoku/save/listing.tsx';
import { Backup } from './Backup.tsx';
import { Drafts, SavedGames } from './SavedGames.tsx';
import { Statistics } from './Statistics.tsx';
import type { Listing } from './listing.ts';

const LISTINGS: readonly Listing[] = [sudokuListing, mastermindListing];

export function GamesPage(): JSX.Element {
  return (
    <div class="page">
      <h1>Your games</h1>
      <div class="kinds">
        {LISTINGS.map((listing) => (
          <section key={listing.kind.name} class="stack" aria-label={listing.kind.title}>
            <h2>{listing.kind.title}</h2>
            <SavedGames listing={listing} />
            {listing === sudokuListing && <Drafts listing={draftListing} />}
            <Statistics listing={listing} />
          </section>
        ))}
      </div>
      <Backup />
    </div>
  );
}
