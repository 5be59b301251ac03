import { capitalised } from '@deduce/core';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { bestOf, scoreOf, scoreText, winsIn } from './useRecords.ts';
import { dayName, dayOf } from '../storage/daily.ts';
import type { GameResult } from '../storage/results.ts';
import type { Listing } from './listing.ts';

const BARS = 20;

/** The latest wins of one level or preset, as bars. The lowest is the best. */
export function Chart({ listing, results }: { listing: Listing; results: GameResult[] }): JSX.Element | null {
  const chosen = useSignal<string>();
  const latestFirst = new Set(results.toReversed().map(({ group }) => group));
  const groups = [...latestFirst].filter((group) => winsIn(listing, results, group).length > 0);
  if (groups.length === 0) return null;
  const group = groups.find((each) => each === chosen.value) ?? groups[0];
  const wins = winsIn(listing, results, group).slice(-BARS);
  const best = bestOf(wins)!;
  const [worst] = wins.toSorted((a, b) => scoreOf(b) - scoreOf(a));
  const dayOfWin = ({ finished }: GameResult): string => dayName(dayOf(finished));
  return (
    <figure class="panel wins">
      <figcaption>
        Latest wins
        <select
          aria-label="Level or game to chart"
          value={group}
          onChange={({ currentTarget }) => (chosen.value = currentTarget.value)}
        >
          {groups.map((each) => (
            <option key={each} value={each}>
              {capitalised(each)}
            </option>
          ))}
        </select>
      </figcaption>
      <small aria-hidden="true">{scoreText(worst)}</small>
      <div role="img" aria-label={`The earliest first: ${wins.map(scoreText).join(', ')}`}>
        {wins.map((win) => (
          <i
            key={win.id}
            class={win === best ? 'best' : undefined}
            title={`${dayOfWin(win)}: ${scoreText(win)}`}
            style={{ height: `${(100 * scoreOf(win)) / scoreOf(worst)}%` }}
          />
        ))}
      </div>
      <small>
        <span>From {dayOfWin(wins[0])}</span> <b>Best of these: {scoreText(best)}</b>
      </small>
    </figure>
  );
}
