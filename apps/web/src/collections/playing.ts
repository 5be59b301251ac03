import { type Position, sudokuRules } from '@deduce/core/sudoku';
import { parseLink } from '@deduce/formats';
import { warn } from '../frame/messages.ts';
import { navigate } from '../frame/route.ts';
import { dayName, today } from '../storage/daily.ts';
import type { Origin } from '../storage/origin.ts';
import { closeDialog, showGame, startGame } from '../sudoku/play/game.ts';
import { jobWorker } from '../workers/client.ts';
import type { Collection, Item } from './collection.ts';
import { keepCollection } from './library.ts';
import { labelOf } from './names.ts';
import { collectionOf } from './reading.ts';

const MAX_FILE_MB = 100;

export function positionOf({ setup, link }: { setup: string; link?: string }): Position {
  const progress = link === undefined ? undefined : parseLink(link);
  return progress?.ok === true ? progress.value : sudokuRules.start(setup);
}

function play(item: Item, origin: Origin): void {
  if (!('setup' in item)) return;
  startGame(positionOf(item), origin);
  showGame();
}

export function playItem(collection: Collection, index: number): void {
  const { id, name, items } = collection;
  play(items[index], { entry: { collection: id, name, index, label: labelOf(collection, index) } });
}

export function collectionLink(id: string, page?: number): string {
  return `#/collections?id=${encodeURIComponent(id)}${page === undefined ? '' : `&page=${page}`}`;
}

async function isBackup(input: Blob): Promise<boolean> {
  return /^\s*\{\s*"app"\s*:\s*"deduce"/.test(await input.slice(0, 100).text());
}

/**
 * Plays an input's one puzzle, or keeps its several as a collection and shows that. A backup is imported.
 * Gives the reason if it cannot.
 */
export async function openPuzzles(name: string, input: Blob): Promise<string | undefined> {
  if (await isBackup(input)) {
    closeDialog();
    navigate('#/games');
    await (await import('../games/importing.ts')).importFile(name, input);
    return undefined;
  }
  if (input.size > MAX_FILE_MB * 2 ** 20) return `it is larger than ${MAX_FILE_MB} MB`;
  const bytes = new Uint8Array(await input.arrayBuffer());
  const title = input instanceof File ? name : `Pasted on ${dayName(today())}`;
  const read = collectionOf(title, await jobWorker.run((api) => api.readParts(bytes)));
  if (!read.ok) return read.error;
  const { id, items, notes } = read.value;
  if (items.length === 1) {
    play(items[0], { source: 'file' });
    for (const note of notes) warn(`${name}, ${note}.`);
    return 'problem' in items[0] ? items[0].problem : undefined;
  }
  const isKept = await keepCollection(read.value);
  closeDialog();
  navigate(collectionLink(id));
  if (!isKept) warn(`${name} is open for this visit only: this browser’s storage is full or blocked.`);
  return undefined;
}
