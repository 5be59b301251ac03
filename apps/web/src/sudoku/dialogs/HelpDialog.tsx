import type { JSX } from 'preact';
import { Dialog } from '../../ui/Dialog.tsx';
import { KeyTable } from '../../ui/KeyTable.tsx';
import { closeDialog } from '../game.ts';

const KEYS = [
  ['Move', 'Arrows, WASD, Home, End'],
  ['Enter, erase', '1 to 9; Backspace, Delete or 0'],
  ['Cycle the cell', 'Space or Enter; Shift goes backwards'],
  ['Notes', 'N for note mode; Shift+digit for one'],
  ['Select more, none', 'Shift+arrows, Ctrl+click or drag; Escape'],
  ['Undo, redo', 'Ctrl+Z; Ctrl+Y or Ctrl+Shift+Z'],
  ['Hint', 'H for more, Shift+H to go back, Escape to close'],
  ['Colour', 'M; then a digit highlights, and Shift+1 to 5 colours'],
  ['Pause, help', 'P, ?'],
  ['Read out', 'R for the row, C the column, B the region'],
] as const;

export function HelpDialog(): JSX.Element {
  return (
    <Dialog title="Help" onClose={closeDialog}>
      <p>
        Fill the grid so that every row, column and region has each digit from 1 to 9 once. Dark cells are givens, and
        yellow ones clash.
      </p>
      <p>
        A click moves a cell to its next value, and a right click to the one before. With AutoScan on, blank cells show
        what is still possible, clicks go through only those digits, and Notes strikes them out.
      </p>
      <KeyTable keys={KEYS} />
      <a href="LICENSES.txt">Licences</a>
    </Dialog>
  );
}
