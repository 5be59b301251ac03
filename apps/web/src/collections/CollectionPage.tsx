import { capitalised, counted, grouped } from '@deduce/core';
import { clueCount, isClassic } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { navigate, route } from '../frame/route.ts';
import { kindName } from '../sudoku/save/naming.ts';
import { Thumbnail } from '../sudoku/save/Thumbnail.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Pager } from '../ui/Pager.tsx';
import { jobWorker, verdictWorker } from '../workers/client.ts';
import { useAnswer } from '../workers/useAnswer.ts';
import type { Collection } from './collection.ts';
import { fetchCollection, type Progress, nextUnsolved, solvedIn } from './library.ts';
import { labelOf, nameOf } from './names.ts';
import { collectionLink, playItem, positionOf } from './playing.ts';
import { RenameButton } from './RenameButton.tsx';

/** Only one page is ever drawn and rated, however large the collection is. */
const PAGE_SIZE = 24;

interface ProgressProps {
  collection: Collection;
  progress: Progress;
}

/** How much of a collection is solved, in words and as a bar. */
export function Tally({ collection, progress }: ProgressProps): JSX.Element {
  const solved = useMemo(() => solvedIn(collection, progress), [collection, progress]);
  const unread = useMemo(() => collection.items.filter((item) => 'problem' in item).length, [collection]);
  return (
    <span class="tally">
      <small>
        {counted(collection.items.length, 'puzzle')}
        {unread > 0 && `, of which ${unread} could not be read`} · {grouped(solved)} solved
      </small>
      <span aria-hidden="true" style={{ '--solved': solved / Math.max(1, collection.items.length - unread) }} />
    </span>
  );
}

function ItemRow({ collection, progress, index }: ProgressProps & { index: number }): JSX.Element {
  const item = collection.items[index];
  const position = 'setup' in item ? positionOf(item) : undefined;
  const level = useAnswer(item, async (signal) => {
    if (position === undefined) return undefined;
    // Under other rules a level can take long, and having none is not always a fault.
    if (!isClassic(position.variant)) return verdictWorker.run((api) => api.level(position), signal);
    return (await jobWorker.run((api) => api.level(position))) ?? 'not one solution';
  });
  const name = labelOf(collection, index) ?? `Puzzle ${index + 1}`;
  if (position === undefined || !('setup' in item)) {
    return (
      <li class="unread">
        <span class="words">
          <b>{name}</b> <small class="problem-text">{'problem' in item && capitalised(item.problem)}</small>
        </span>
      </li>
    );
  }
  const mark = progress.get(item.setup);
  const kind = kindName(position.variant);
  const facts = [
    item.label === name && `No. ${index + 1}`,
    kind && capitalised(kind),
    counted(clueCount(position.givens), 'clue'),
    level && capitalised(level),
  ];
  return (
    <li>
      <button type="button" class="opener" onClick={() => playItem(collection, index)}>
        <Thumbnail {...position} />
        <span class="words spacer">
          <b>{name}</b> <small>{facts.filter(Boolean).join(' · ')}</small>
        </span>{' '}
        {mark && (
          <small class={`badge ${mark}`}>
            {mark === 'solved' && <Icon name="tick" />}
            {capitalised(mark)}
          </small>
        )}
      </button>
    </li>
  );
}

function Contents({ collection, progress }: ProgressProps): JSX.Element {
  const { id, items, notes } = collection;
  const next = useMemo(() => nextUnsolved(collection, progress), [collection, progress]);
  const pages = Math.ceil(items.length / PAGE_SIZE);
  const within = (wanted: number): number => Math.max(1, Math.min(pages, Math.floor(wanted) || 1));
  const page = within(Number(route.value.query.get('page') ?? (next ?? 0) / PAGE_SIZE + 1));
  const first = (page - 1) * PAGE_SIZE;
  const turnTo = (wanted: number): void => navigate(collectionLink(id, within(wanted)), { replace: true });
  return (
    <>
      <div class="titled">
        <h1>{nameOf(collection)}</h1>
        <RenameButton collection={collection} />
        <a class="button quiet" href={`#/print?collection=${encodeURIComponent(id)}`}>
          Print
        </a>
      </div>
      <div class="titled">
        <Tally collection={collection} progress={progress} />
        {next === undefined ? (
          <b>Nothing left to solve</b>
        ) : (
          <button type="button" class="primary" onClick={() => playItem(collection, next)}>
            Next puzzle
          </button>
        )}
      </div>
      {notes.length > 0 && (
        <details open={notes.length <= 3}>
          <summary>{counted(notes.length, 'note')} on this file</summary>
          {notes.map((note) => (
            <p key={note}>{note}.</p>
          ))}
        </details>
      )}
      {pages > 1 && <Pager page={page} pages={pages} onTurn={turnTo} />}
      <ul class="listing" aria-label="Puzzles">
        {items.slice(first, first + PAGE_SIZE).map((_, offset) => (
          <ItemRow key={first + offset} collection={collection} progress={progress} index={first + offset} />
        ))}
      </ul>
      {page < pages && (
        <button
          type="button"
          class="quiet"
          onClick={() => {
            turnTo(page + 1);
            scrollTo(0, 0);
          }}
        >
          More puzzles
        </button>
      )}
    </>
  );
}

export function CollectionPage({ id, progress }: { id: string; progress: Progress }): JSX.Element {
  const found = useAnswer(id, async () => ({ collection: await fetchCollection(id) }));
  return (
    <div class="page collections">
      <a class="up" href="#/collections">
        <Icon name="back" /> Collections
      </a>
      {found?.collection && <Contents collection={found.collection} progress={progress} />}
      {found && !found.collection && <p role="alert">That collection is not in this browser. Open its file again.</p>}
    </div>
  );
}
