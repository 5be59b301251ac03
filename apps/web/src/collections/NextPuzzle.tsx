import type { JSX } from 'preact';
import { attempt } from '../frame/messages.ts';
import { navigate } from '../frame/route.ts';
import type { Origin } from '../storage/origin.ts';
import { Icon } from '../ui/Icon.tsx';
import { fetchCollection, fetchProgress, nextUnsolved } from './library.ts';
import { collectionLink, playItem } from './playing.ts';

type Entry = NonNullable<Origin['entry']>;

/** With no puzzle left to solve, the collection's page says why. */
async function playNext(entry: Entry): Promise<void> {
  const collection = await fetchCollection(entry.collection);
  const next = collection && nextUnsolved(collection, await fetchProgress(), entry.index);
  if (collection === undefined || next === undefined) navigate(collectionLink(entry.collection));
  else playItem(collection, next);
}

/** The button that goes on from a collection's puzzle to the next one that is not solved. A `short` one is for the status row. */
export function NextPuzzle({ entry, short = false }: { entry: Entry; short?: boolean }): JSX.Element {
  return (
    <button type="button" class="primary onward" aria-label="Next puzzle" onClick={() => attempt(playNext(entry))}>
      {short && <Icon name="forward" />}
      <span>{short ? 'Next' : 'Next puzzle'}</span>
    </button>
  );
}
