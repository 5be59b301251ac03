import { discard, fetchCards, type Undo } from '../storage/database/games.ts';
import { fetchSaved } from '../storage/database/journal.ts';
import { askToPersist } from '../storage/database/persistence.ts';
import { transact } from '../storage/database/records.ts';
import { fetchResults } from '../storage/database/results.ts';
import { makeRecord, recordIn } from '../storage/record.ts';
import { sudokuKind } from '../sudoku/save/kind.ts';
import { COLLECTION, type Collection, collectionSchema } from './collection.ts';
import { nameOf } from './names.ts';

/** The collections that the browser refused. They last for this visit. */
const unstored = new Map<string, Collection>();

/** Gives whether it will outlast this visit. */
export async function keepCollection(collection: Collection): Promise<boolean> {
  askToPersist();
  const { isStored } = await transact(({ changes }) => changes.set(COLLECTION + collection.id, makeRecord(collection)));
  if (isStored) unstored.delete(collection.id);
  else unstored.set(collection.id, collection);
  return isStored;
}

export async function fetchCollection(id: string): Promise<Collection | undefined> {
  return unstored.get(id) ?? recordIn(await fetchSaved((saved) => saved.text(COLLECTION + id)), collectionSchema);
}

/** The latest first, by the names that the player knows them by. */
export async function fetchCollections(): Promise<Collection[]> {
  const stored = await fetchSaved((saved) => saved.all(COLLECTION, collectionSchema));
  return [...stored.filter(({ id }) => !unstored.has(id)), ...unstored.values()]
    .map((each) => ({ ...each, name: nameOf(each) }))
    .toSorted((a, b) => b.added - a.added);
}

/** The games that were started from it stay. */
export async function deleteCollection(collection: Collection): Promise<Undo> {
  unstored.delete(collection.id);
  await discard([COLLECTION + collection.id]);
  return () => keepCollection(collection);
}

/** How far the player has got with each puzzle, by its setup, wherever it was played. */
export type Progress = ReadonlyMap<unknown, 'started' | 'solved'>;

export async function fetchProgress(): Promise<Progress> {
  const [cards, results] = await Promise.all([fetchCards(sudokuKind), fetchResults(sudokuKind)]);
  return new Map([
    ...cards.map(({ setup }) => [setup, 'started'] as const),
    ...[...cards.filter(({ isOver }) => isOver), ...results].map(({ setup }) => [setup, 'solved'] as const),
  ]);
}

export function solvedIn({ items }: Collection, progress: Progress): number {
  return items.filter((item) => 'setup' in item && progress.get(item.setup) === 'solved').length;
}

/** The index of the first puzzle after `index` that is not solved, going round to the start. */
export function nextUnsolved({ items }: Collection, progress: Progress, index: number = -1): number | undefined {
  for (let step = 1; step <= items.length; step++) {
    const next = (index + step) % items.length;
    const item = items[next];
    if (next !== index && 'setup' in item && progress.get(item.setup) !== 'solved') return next;
  }
  return undefined;
}
