import { counted } from '@deduce/core';
import { digitOf, symbolOf } from '@deduce/core/sudoku';
import { warn } from '../../frame/messages.ts';
import { readOne } from '../open/read-one.ts';
import { draft, layer, replaceDraft } from './draft.ts';
import { givens } from './givens.ts';

/** Bare cells go in as if typed, and keep the rules: from the cursor, or all of them. Gives the reason if they cannot. */
function pasteCells(symbols: string): string | undefined {
  const { size, cellCount, cellName } = givens.geometry;
  const cells = Uint8Array.from(symbols.toUpperCase(), digitOf);
  const start = cells.length === cellCount ? 0 : givens.cursor.value;
  const end = start + cells.length;
  if (end > cellCount) return `its ${cells.length} cells do not fit from ${cellName(start)} on`;
  if (Math.max(...cells) > size)
    return `it has a ${symbolOf(Math.max(...cells))}, and the digits go up to ${symbolOf(size)}`;
  const grid = draft.state.value.grid.slice();
  grid.set(cells, start);
  givens.replace(grid, `Pasted ${counted(cells.length, 'cell')}.`, cells.length === cellCount ? 0 : end);
  return undefined;
}

/** A whole puzzle, in any format, replaces the draft. Gives the reason if it cannot. */
async function pasteWhole(text: string): Promise<string | undefined> {
  const read = await readOne(new Blob([text]));
  if (!read.ok) return read.error;
  replaceDraft(read.value, 'Pasted.');
  givens.moveTo(0);
  return undefined;
}

export async function paste(text: string): Promise<void> {
  const { size, cellCount } = givens.geometry;
  const cells = text.replace(/\s/g, '');
  // On a grid of another size, 81 cells are a classic puzzle.
  const fits = cells.length <= cellCount && (cells.length !== 81 || size === 9);
  const isBare = fits && (size > 9 ? /^[\d.a-g]+$/i : /^[\d.]+$/).test(cells);
  layer.value = 'givens';
  const problem = isBare ? pasteCells(cells) : await pasteWhole(text);
  if (problem !== undefined) warn(`The text was not pasted: ${problem}.`);
}

/** For a button, since a touch screen has no Ctrl+V. */
export async function pasteClipboard(): Promise<void> {
  let text: string;
  try {
    text = await navigator.clipboard.readText();
  } catch {
    return warn('This browser did not let Deduce read the clipboard. Allow that, or paste with Ctrl+V.');
  }
  await paste(text);
}
