import { CELL_COUNT, cellName } from '@deduce/core/sudoku';
import { warn } from '../../frame/messages.ts';
import { counted } from '../../ui/words.ts';
import { readOne } from '../read-one.ts';
import { controls, draft } from './draft.ts';

/** Part of a puzzle, such as a row, goes in from the cursor as if typed. Gives the reason if it cannot. */
function pastePart(cells: string): string | undefined {
  const start = controls.cursor.value;
  const end = start + cells.length;
  if (end > CELL_COUNT) return `its ${cells.length} cells do not fit from ${cellName(start)} on`;
  const grid = draft.state.value.grid.slice();
  grid.set(Array.from(cells.replaceAll('.', '0'), Number), start);
  controls.replace(grid, `Pasted ${counted(cells.length, 'cell')}.`, end);
  return undefined;
}

/** A whole puzzle, in any format, replaces the draft. Gives the reason if it cannot. */
async function pasteWhole(text: string): Promise<string | undefined> {
  const read = await readOne(new Blob([text]));
  if (!read.ok) return read.error;
  controls.replace(read.value.givens, 'Pasted.');
  return undefined;
}

export async function paste(text: string): Promise<void> {
  const cells = text.replace(/\s/g, '');
  const problem = /^[\d.]{1,80}$/.test(cells) ? pastePart(cells) : await pasteWhole(text);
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
