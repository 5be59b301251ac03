import type { JSX } from 'preact';
import { results } from '../storage/results.ts';
import type { GameKind } from '../storage/saved-game.ts';
import { Table } from '../ui/Table.tsx';
import { capitalised, duration } from '../ui/words.ts';

function mean(numbers: number[]): number {
  return numbers.reduce((sum, number) => sum + number, 0) / numbers.length;
}

/** Finished games, by level or preset. */
export function Statistics({ kind }: { kind: GameKind }): JSX.Element {
  const all = results(kind);
  if (all.length === 0) return <p class="muted">Statistics start with your first finished game.</p>;
  const groups = [...new Set([...kind.groups, ...all.map(({ group }) => group)])];
  const hasGuesses = all.some(({ guesses }) => guesses !== undefined);
  const rows = groups.map((group) => {
    const played = all.filter((result) => result.group === group);
    const won = played.filter((result) => result.won);
    const times = won.map(({ elapsed }) => elapsed);
    const average = hasGuesses ? mean(won.map(({ guesses }) => guesses ?? 0)).toFixed(1) : duration(mean(times));
    const figures = won.length > 0 ? [duration(Math.min(...times)), average] : ['–', '–'];
    return [capitalised(group), hasGuesses ? `${won.length} of ${played.length}` : String(won.length), ...figures];
  });
  const headings = [hasGuesses ? 'Game' : 'Level', 'Won', 'Best time', hasGuesses ? 'Mean guesses' : 'Mean time'];
  return <Table label={`${kind.title} statistics`} headings={headings} rows={rows} />;
}
