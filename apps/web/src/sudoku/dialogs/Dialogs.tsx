import './dialogs.css';
import type { JSX } from 'preact';
import { dialog } from '../game.ts';
import { HelpDialog } from './HelpDialog.tsx';
import { MoreDialog } from './MoreDialog.tsx';
import { PuzzleMenu } from './PuzzleMenu.tsx';
import { ShareDialog } from './ShareDialog.tsx';

const DIALOGS = {
  puzzles: PuzzleMenu,
  more: MoreDialog,
  share: ShareDialog,
  help: HelpDialog,
};

/** Whichever dialog is open. They load together, after the board. */
export function Dialogs(): JSX.Element | null {
  if (dialog.value === undefined) return null;
  const Open = DIALOGS[dialog.value];
  return <Open />;
}
