import { capitalised } from '@deduce/core';
import type { JSX } from 'preact';
import { attempt } from '../frame/messages.ts';
import { fetchResults, resetStatistics } from '../storage/database/results.ts';
import { useStored } from '../storage/useStored.ts';
import { Table } from '../ui/Table.tsx';
import { duration } from '../ui/words.ts';
import type { Listing } from './listing.ts';
import { undoably } from './undoably.ts';

function mean(numbers: number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** Finished games, by kind and level, or by preset. */
export function Statistics({ listing }: { listing: Listing }): JSX.Element | null {
  const { kind, isTimed = (): boolean => true } = listing;
  const all = useStored(kind, () => fetchResults(kind))?.filter(({ isUncounted }) => isUncounted !== true);
  if (all === undefined) return null;
  if (all.length === 0) return <p class="muted">Statistics start with your first finished game.</p>;
  const groups = [...new Set([...listing.groups, ...all.map(({ group }) => group).toSorted(byName)])];
  const hasGuesses = all.some(({ guesses }) => guesses !== undefined);
  const rows = groups.map((group) => {
    const played = all.filter((result) => result.group === group);
    const won = played.filter((result) => result.won);
    const times = won.filter(isTimed).map(({ elapsed }) => elapsed);
    const average = hasGuesses ? mean(won.map(({ guesses }) => guesses ?? 0)).toFixed(1) : duration(mean(times));
    const figures =
      times.length > 0 ? [duration(times.reduce((best, time) => Math.min(best, time))), average] : ['–', '–'];
    return [capitalised(group), hasGuesses ? `${won.length} of ${played.length}` : String(won.length), ...figures];
  });
  const headings = ['Game', 'Won', 'Best time', hasGuesses ? 'Mean guesses' : 'Mean time'];
  const reset = (): void => attempt(undoably(`${kind.title} statistics reset.`, resetStatistics(kind)));
  return (
    <>
      <div class="titled">
        <h3>Statistics</h3>
        <button type="button" class="quiet" onClick={reset}>
          Reset statistics
        </button>
      </div>
      <div class="panel statistics" tabIndex={0}>
        <Table label={`${kind.title} statistics`} headings={headings} rows={rows} />
      </div>
    </>
  );
}
