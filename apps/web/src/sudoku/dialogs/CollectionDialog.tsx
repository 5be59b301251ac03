import { CELLS, clueCount, columnOf, type Grid, rowOf } from '@deduce/core/sudoku';
import { entryAt } from '@deduce/formats';
import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { Dialog } from '../../ui/Dialog.tsx';
import { counted } from '../../ui/words.ts';
import { closeDialog } from '../game.ts';
import { collection, openEntry } from '../opening.ts';

/** Only one page is ever drawn, however large the collection is. */
const PAGE_SIZE = 12;

/** Each collection starts at its first page, and keeps its place while it stays open. */
const place = computed(() => collection.value && signal(0));

function Thumbnail({ givens }: { givens: Grid }): JSX.Element {
  return (
    <svg class="thumbnail" viewBox="0 0 9 9" aria-hidden="true">
      <path d={CELLS.map((cell) => (givens[cell] > 0 ? `M${columnOf(cell)} ${rowOf(cell)}h1v1h-1z` : '')).join('')} />
    </svg>
  );
}

export function CollectionDialog(): JSX.Element | null {
  const page = place.value;
  if (collection.value === undefined || page === undefined) return null;
  const { name, batch } = collection.value;
  const pages = Math.ceil(batch.count / PAGE_SIZE);
  const first = page.value * PAGE_SIZE;
  const unread = [...batch.extras.values()].filter(({ status }) => status !== 'read').length;
  const turnTo = (wanted: number): number => (page.value = Math.max(0, Math.min(pages - 1, wanted || 0)));
  return (
    <Dialog title="Choose a puzzle" onClose={closeDialog}>
      <p>
        {name}: {counted(batch.count, 'puzzle')}
        {unread > 0 && `, of which ${unread} could not be read`}.
        {batch.notes.map(({ line, message }) => ` Line ${line}: ${message}.`)}
      </p>
      <div class="choices">
        {Array.from({ length: Math.min(PAGE_SIZE, batch.count - first) }, (_, offset) => {
          const entry = entryAt(batch, first + offset);
          return entry.status === 'read' ? (
            <button key={offset} type="button" class="choice pictured" onClick={() => openEntry(entry)}>
              <Thumbnail givens={entry.position.givens} />
              Puzzle {first + offset + 1} <small>{counted(clueCount(entry.position.givens), 'clue')}</small>
            </button>
          ) : (
            <p key={offset} class="problem-text unread">{`Line ${entry.line} is ${entry.status}: ${entry.message}`}</p>
          );
        })}
      </div>
      {pages > 1 && (
        <div class="titled">
          <button type="button" aria-disabled={page.value === 0} onClick={() => turnTo(page.value - 1)}>
            Previous
          </button>
          <label>
            <span class="unseen">Page</span>
            <input
              type="number"
              class="page-number"
              min={1}
              max={pages}
              value={page.value + 1}
              onChange={({ currentTarget }) => turnTo(Math.floor(currentTarget.valueAsNumber) - 1)}
            />{' '}
            of {pages}
          </label>
          <button type="button" aria-disabled={page.value === pages - 1} onClick={() => turnTo(page.value + 1)}>
            Next
          </button>
        </div>
      )}
    </Dialog>
  );
}
