import type { JSX } from 'preact';
import { appDialog, closeAppDialog } from '../frame/menu.ts';
import { Choice } from '../ui/Choice.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { SettingsDialog } from './SettingsDialog.tsx';

const PAGES = [
  ['/daily', 'Daily', 'A Sudoku and a code for each day'],
  ['/collections', 'Collections', 'The files of puzzles that you have opened'],
  ['/learn', 'Learn', 'Every Sudoku technique, with examples and drills'],
  ['/analyse', 'Analyse', 'The whole solution of your Sudoku, or of any other'],
  ['/games', 'Your games', 'Saved games, statistics and backups'],
  ['/print', 'Print', 'Sheets or a book of puzzles, as a PDF'],
  ['/bench', 'Benchmark', 'How fast the engine runs in this browser'],
];

/** The other pages, or the settings that the menu leads to. */
export function Menu(): JSX.Element {
  if (appDialog.value === 'settings') return <SettingsDialog />;
  return (
    <Dialog title="Menu" onClose={closeAppDialog}>
      <div class="menu">
        {PAGES.map(([path, name, about]) => (
          <a key={path} class="button choice" href={`#${path}`} onClick={closeAppDialog}>
            {name} <small>{about}</small>
          </a>
        ))}
        <Choice name="Settings" about="Theme, taps and checking" onClick={() => (appDialog.value = 'settings')} />
      </div>
    </Dialog>
  );
}
