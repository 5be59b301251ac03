import { capitalised, grouped } from '@deduce/core';
import type { JSX } from 'preact';
import { bestStreak } from '../daily/days.ts';
import { Dailies } from '../daily/useDailies.ts';
import { attempt } from '../frame/messages.ts';
import { fetchResults, resetStatistics } from '../storage/database/results.ts';
import { useStored } from '../storage/useStored.ts';
import { Figures } from '../ui/Figures.tsx';
import { Table } from '../ui/Table.tsx';
import { duration } from '../ui/words.ts';
import { Chart } from './Chart.tsx';
import type { Listing } from './listing.ts';
import { undoably } from './undoably.ts';

function mean(numbers: number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** Finished games, by kind and level, or by preset. */
export function Statistics({ listing }: { listing: Listing }): JSX.Element | null {
  const { kind, isTimed = (): boolean => true } = listing;
  const results = useStored(kind, () => fetchResults(kind));
  if (results === undefined) return null;
  const all = results.filter(({ isUncounted }) => isUncounted !== true);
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
  const dailies = new Dailies(results);
  const totals = Object.entries({
    Won: all.filter(({ won }) => won).length,
    'Daily streak': dailies.streak,
    'Best streak': bestStreak(dailies.won),
  });
  const reset = (): void => attempt(undoably(`${kind.title} statistics reset.`, resetStatistics(kind)));
  return (
    <>
      <div class="titled">
        <h3>Statistics</h3>
        <button type="button" class="quiet" onClick={reset}>
          Reset statistics
        </button>
      </div>
      <Figures figures={totals.map(([name, total]) => [name, grouped(total)])} medal={false} />
      <Chart listing={listing} results={all} />
      <div class="panel statistics" tabIndex={0}>
        <Table label={`${kind.title} statistics`} headings={headings} rows={rows} />
      </div>
    </>
  );
}
