import type { JSX } from 'preact';
import { Dialog } from '../../ui/Dialog.tsx';
import { closeDialog } from '../play/game.ts';
import { openInput } from '../open/opening.ts';
import { OpenForm } from './OpenForm.tsx';

export function OpenDialog(): JSX.Element {
  return (
    <Dialog title="Open a puzzle" onClose={closeDialog}>
      <OpenForm onInput={openInput} />
      <div class="other-ways">
        <a class="button quiet" href="#/collections" onClick={closeDialog}>
          Collections
        </a>
        <a class="button quiet" href="#/games" onClick={closeDialog}>
          Saved games
        </a>
      </div>
    </Dialog>
  );
}
