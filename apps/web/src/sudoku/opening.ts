import type { Level } from '@deduce/coach';
import { gridOf, makeGrid, startPosition } from '@deduce/core/sudoku';
import { type Batch, type Entry, entryAt, makeLink, parseLink } from '@deduce/formats';
import { signal } from '@preact/signals';
import { useLayoutEffect } from 'preact/hooks';
import { attempt, warn } from '../frame/messages.ts';
import { navigate, route } from '../frame/route.ts';
import { isElsewhere } from '../ui/keyboard.ts';
import { jobWorker } from '../workers/client.ts';
import { EXAMPLES } from './examples.ts';
import { dialog, session, showGame, startGame } from './game.ts';
import { LEVELS } from './kind.ts';

const MAX_FILE_MB = 100;

/** The last file that held several puzzles. It stays in the puzzle menu until another replaces it. */
export const collection = signal<{ name: string; batch: Batch }>();

export function openExample(level: Level): void {
  startGame(startPosition(gridOf(EXAMPLES[LEVELS.indexOf(level)].puzzle)), { level, source: 'example' });
  showGame();
}

/** Opens one entry of a file. Gives the reason if it cannot be played. */
export function openEntry(entry: Entry): string | undefined {
  if (entry.status !== 'read') return `line ${entry.line} is ${entry.status}: ${entry.message}`;
  startGame(entry.position, { source: 'file' });
  showGame();
  return undefined;
}

/** Opens a file or pasted text: its one puzzle, or a collection to choose from. Gives the reason if it cannot. */
export async function openInput(name: string, input: Blob): Promise<string | undefined> {
  if (input.size > MAX_FILE_MB * 2 ** 20) return `${name} was not opened: it is larger than ${MAX_FILE_MB} MB.`;
  const bytes = new Uint8Array(await input.arrayBuffer());
  const read = await jobWorker.run((api) => api.read(bytes));
  if (read.ok && read.value.count > 1) {
    collection.value = { name, batch: read.value };
    dialog.value = 'collection';
    return undefined;
  }
  const problem = read.ok ? openEntry(entryAt(read.value, 0)) : read.error;
  for (const { line, message } of read.ok ? read.value.notes : []) warn(`${name}, line ${line}: ${message}.`);
  return problem && `${name} was not opened: ${problem}.`;
}

function openOrWarn(name: string, input: Blob): void {
  attempt(openInput(name, input).then((problem) => problem && warn(problem)));
}

/** A link to a bare puzzle goes back to the game that it started before, so a reload loses nothing. */
function openLink(): void {
  const link = parseLink(location.hash);
  if (!link.ok) {
    warn(`The link was not opened: ${link.error}.`);
    return navigate('#/sudoku', { replace: true });
  }
  const bare = makeLink(startPosition(link.value.givens));
  const hasProgress = makeLink(link.value) !== bare;
  if (hasProgress || session.game.peek().setup !== makeGrid(link.value.givens))
    startGame(link.value, { source: 'link' });
  if (hasProgress) navigate(bare, { replace: true });
}

/** Opens puzzles that come by link, by paste, or by drag and drop. */
export function useOpening(): void {
  useLayoutEffect(() => {
    if (route.value.query.has('p')) openLink();
  }, [route.value]);
  useLayoutEffect(() => {
    const listening = new AbortController();
    const take = (event: Event, data: DataTransfer | null): void => {
      const file = data?.files[0];
      const text = data?.getData('text/plain') ?? '';
      if (file === undefined && (isElsewhere(event) || text.trim() === '')) return;
      event.preventDefault();
      openOrWarn(file?.name ?? 'The text', file ?? new Blob([text]));
    };
    addEventListener('dragover', (event) => event.preventDefault(), { signal: listening.signal });
    addEventListener('drop', (event) => take(event, event.dataTransfer), { signal: listening.signal });
    addEventListener('paste', (event) => take(event, event.clipboardData), { signal: listening.signal });
    return (): void => listening.abort();
  }, []);
}
