import { type Geometry, symbolOf } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { Dialog } from '../../ui/Dialog.tsx';
import { KeyTable } from '../../ui/KeyTable.tsx';
import { closeDialog, controls } from '../play/game.ts';
import { RulesText } from '../rules/RulesText.tsx';

/** Above nine digits A to G are digits, so their jobs go to other keys. */
function keysFor({ size, variant }: Geometry): [string, string][] {
  const isLarge = size > 9;
  const reading = isLarge ? 'V the column, X the region' : 'C the column, B the region';
  const keys: [string, string][] = [
    ['Move', `Arrows, ${isLarge ? 'IJKL' : 'WASD'}, Home, End`],
    ['Enter, erase', `1 to ${isLarge ? `9, A to ${symbolOf(size)}` : size}; Backspace, Delete or 0`],
    ['Cycle the cell', 'Space or Enter; Shift goes backwards'],
    ['Notes', 'N for note mode; Shift+digit for one; Shift+N for corner or centre'],
    ['Select more, none', 'Shift+arrows, Ctrl+click or drag; Escape'],
    ['Undo, redo', 'Ctrl+Z; Ctrl+Y or Ctrl+Shift+Z'],
    ['Hint', 'H for more, Shift+H to go back, Escape to close'],
    ['Colour', 'M; then a digit highlights, and Shift+1 to 5 colours'],
    ['Pause, help', 'P, ?'],
    ['Read out', `R for the row, ${reading}${variant.rules.length > 0 ? ', U the cell’s rules' : ''}`],
  ];
  return isLarge ? [...keys, ['Zoom', 'Z']] : keys;
}

export function HelpDialog(): JSX.Element {
  return (
    <Dialog title="Help" onClose={closeDialog}>
      <RulesText variant={controls.geometry.variant} />
      <p>Fill the grid around the givens. A yellow cell breaks a rule.</p>
      <p>
        Taps, by the keypad, sets what a click does. In Cycle it moves a cell to its next value, and a right click to
        the one before. With AutoScan on, blank cells show what is still possible, clicks go through only those digits,
        and Notes strikes them out.
      </p>
      <p>
        With AutoScan off, Notes writes small digits: in a grid, in the centre or in the corners. Fill writes every
        candidate.
      </p>
      <KeyTable keys={keysFor(controls.geometry)} />
      <a href="LICENSES.txt">Licences</a>
    </Dialog>
  );
}
