import { discard, fetchCards, type Undo } from '../storage/archive/games.ts';
import { askToPersist } from '../storage/archive/persistence.ts';
import { fetchResults } from '../storage/archive/results.ts';
import { inTurn, opened, shelve, shelved, shelvedRecords } from '../storage/archive/shelf.ts';
import { makeRecord } from '../storage/record.ts';
import { sudokuKind } from '../sudoku/save/kind.ts';
import { COLLECTION, type Collection, collectionSchema } from './collection.ts';

/** Gives whether it will outlast this visit. */
export function keepCollection(collection: Collection): Promise<boolean> {
  askToPersist();
  return inTurn(() => shelve(new Map([[COLLECTION + collection.id, makeRecord(collection)]])));
}

export async function fetchCollection(id: string): Promise<Collection | undefined> {
  return opened(await shelved(COLLECTION + id), collectionSchema);
}

/** The latest first. */
export async function fetchCollections(): Promise<Collection[]> {
  return (await shelvedRecords(COLLECTION, collectionSchema)).toSorted((a, b) => b.added - a.added);
}

/** The games that were started from it stay. */
export function deleteCollection({ id }: Collection): Promise<Undo> {
  return discard([COLLECTION + id]);
}

/** How far the player has got with each puzzle, by its setup, wherever it was played. */
export type Marks = ReadonlyMap<unknown, 'started' | 'solved'>;

export async function fetchMarks(): Promise<Marks> {
  const [cards, results] = await Promise.all([fetchCards(sudokuKind), fetchResults(sudokuKind)]);
  return new Map([
    ...cards.map(({ setup }) => [setup, 'started'] as const),
    ...[...cards.filter(({ isOver }) => isOver), ...results].map(({ setup }) => [setup, 'solved'] as const),
  ]);
}

export function solvedIn({ items }: Collection, marks: Marks): number {
  return items.filter((item) => 'setup' in item && marks.get(item.setup) === 'solved').length;
}

/** The index of the first puzzle after `index` that is not solved, going round to the start. */
export function nextUnsolved({ items }: Collection, marks: Marks, index: number = -1): number | undefined {
  for (let step = 1; step <= items.length; step++) {
    const next = (index + step) % items.length;
    const item = items[next];
    if (next !== index && 'setup' in item && marks.get(item.setup) !== 'solved') return next;
  }
  return undefined;
}
