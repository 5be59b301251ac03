import type { JSX } from 'preact';
import { nameOf } from '../collections/names.ts';
import { fetchGame } from '../storage/database/games.ts';
import type { Card } from '../storage/database/card.ts';
import { dayName, dayOf, today } from '../storage/daily.ts';
import { headingOf, type Origin } from '../storage/origin.ts';
import { stateOf } from '../storage/saved-game.ts';
import { IconButton } from '../ui/IconButton.tsx';
import { duration } from '../ui/words.ts';
import { useAnswer } from '../workers/useAnswer.ts';
import type { Listing } from './listing.ts';

/** A game that was dealt is the usual case, and needs no word. */
const SOURCES = {
  deal: undefined,
  example: 'Example',
  link: 'From a link',
  file: 'From a file',
  editor: 'Typed in',
};

/** A game's name, and then where it is from. One of a collection goes by its own name, since many share a level. */
function namesOf(origin: Origin, grade: string): [string, string | undefined] {
  const { entry, source } = origin;
  const heading = headingOf(origin);
  if (entry === undefined || heading === undefined) return [grade, heading ?? (source && SOURCES[source])];
  const from = nameOf({ id: entry.collection, name: entry.name });
  return [heading, heading.endsWith(grade) ? from : `${grade}, ${from}`];
}

function when(time: number): string {
  if (dayOf(time) !== today()) return dayName(dayOf(time));
  return new Date(time).toLocaleTimeString(undefined, { timeStyle: 'short' });
}

interface SavedRowProps {
  listing: Listing;
  card: Card;
  onDelete: () => void;
}

/** One saved game. Its moves are read, and replayed, only when its row is drawn. */
export function SavedRow({ listing, card, onDelete }: SavedRowProps): JSX.Element {
  const { kind, path } = listing;
  const loaded = useAnswer(card.updated, async () => {
    const game = await fetchGame(kind, card.id);
    return { game, state: game && stateOf(kind, game) };
  });
  if (loaded === undefined) return <li />;
  const { game, state } = loaded;
  if (game === undefined) return <li class="muted">This game cannot be read. A backup holds it as it is.</li>;
  const { name: grade, progress } = listing.summary(state, game);
  const facts = [progress, game.elapsed >= 1000 && duration(game.elapsed), when(game.updated)].filter(Boolean);
  const [name, source] = namesOf(game, grade);
  return (
    <li>
      <a href={`#${path}?game=${encodeURIComponent(game.id)}`}>
        {listing.thumbnail(state)}
        <span class="words">
          <span>
            <b>{name}</b> {source && <span class="muted">{source}</span>}
          </span>{' '}
          <small>{facts.join(' · ')}</small>
        </span>
      </a>
      <IconButton icon="bin" label={`Delete ${name}, ${progress}`} onClick={onDelete} />
    </li>
  );
}
