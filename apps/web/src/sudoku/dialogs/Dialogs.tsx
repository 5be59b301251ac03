import './dialogs.css';
import type { JSX } from 'preact';
import { dialog } from '../play/game.ts';
import { ExamplesDialog } from './ExamplesDialog.tsx';
import { HelpDialog } from './HelpDialog.tsx';
import { MoreDialog } from './MoreDialog.tsx';
import { NewGameDialog } from './NewGameDialog.tsx';
import { OpenDialog } from './OpenDialog.tsx';
import { Paper } from './Paper.tsx';
import { RulesDialog } from './RulesDialog.tsx';
import { ShareDialog } from './ShareDialog.tsx';

const DIALOGS = {
  new: NewGameDialog,
  open: OpenDialog,
  examples: ExamplesDialog,
  more: MoreDialog,
  share: ShareDialog,
  paper: Paper,
  rules: RulesDialog,
  help: HelpDialog,
};

/** Whichever dialog is open. They load together, after the board. */
export function Dialogs(): JSX.Element | null {
  if (dialog.value === undefined) return null;
  const Open = DIALOGS[dialog.value];
  return <Open />;
}
