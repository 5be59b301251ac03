import { score, snapshotOf } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { appDialog } from '../../frame/menu.ts';
import { announce, attempt } from '../../frame/messages.ts';
import { navigate } from '../../frame/route.ts';
import { standingRestarts } from '../../storage/counts.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { IconButton } from '../../ui/IconButton.tsx';
import { offerUndo } from '../../ui/Toast.tsx';
import { duration } from '../../ui/words.ts';
import { closeDialog, controls, dialog, session } from '../play/game.ts';
import { findMistake } from '../hint/mistake.ts';
import { fillNotes } from '../input/NoteBar.tsx';
import type { Bookmark } from '../save/kind.ts';

/** Closes the dialog and then acts, so that what the action says is heard. */
function closing(action: () => void): () => void {
  return () => {
    closeDialog();
    action();
  };
}

function restart(): void {
  session.restart({ type: 'restore' });
  announce('Restarted. Undo brings your moves back.');
}

function addBookmark(): void {
  const state = session.state.value;
  const name = `${score(state).blank} blank, at ${duration(session.elapsed())}`;
  const game = session.game.value;
  const bookmark = { name, snapshot: snapshotOf(state), restarts: standingRestarts(game).length };
  session.changeExtra({ bookmarks: [...game.extra.bookmarks, bookmark] });
  announce('Bookmark added.');
}

function goBackTo({ snapshot, restarts = 0 }: Bookmark): void {
  session.keepRestarts(restarts);
  controls.play({ type: 'restore', snapshot }, 'Back at the bookmark.');
}

function deleteBookmark(index: number): void {
  const { id, extra } = session.game.value;
  session.changeExtra({ bookmarks: extra.bookmarks.toSpliced(index, 1) });
  offerUndo('Bookmark deleted.', () => {
    const now = session.game.value;
    if (now.id === id)
      session.changeExtra({ bookmarks: now.extra.bookmarks.toSpliced(index, 0, extra.bookmarks[index]) });
  });
}

function Bookmarks(): JSX.Element {
  return (
    <div class="stack">
      {session.game.value.extra.bookmarks.map((bookmark, index) => (
        <div key={index} class="titled">
          <button type="button" class="spacer" onClick={closing(() => goBackTo(bookmark))}>
            Go back to {bookmark.name}
          </button>
          <IconButton
            icon="close"
            label={`Delete the bookmark ${bookmark.name}`}
            onClick={() => deleteBookmark(index)}
          />
        </div>
      ))}
      <button type="button" onClick={addBookmark}>
        Bookmark this position
      </button>
    </div>
  );
}

export function MoreDialog(): JSX.Element {
  return (
    <Dialog title="More" onClose={closeDialog}>
      <div class="choices">
        <Choice
          name="Where did I go wrong?"
          about="Find the first mistake"
          onClick={closing(() => attempt(findMistake()))}
        />
        <Choice
          name="Colour and highlight"
          about="Cells and candidates"
          onClick={closing(() => controls.marker.toggle())}
        />
        <Choice name="Fill in the notes" about="Every candidate" onClick={closing(fillNotes)} />
        <Choice name="Analyse" about="Every step from here" onClick={closing(() => navigate('#/analyse'))} />
        <Choice name="Restart" about="Undo takes it back" onClick={closing(restart)} />
        <Choice name="Share or print" about="A link, text or paper" onClick={() => (dialog.value = 'share')} />
        <Choice
          name="Edit"
          about="A copy, in the editor"
          onClick={closing(() => navigate('#/sudoku/edit?from=game'))}
        />
        <Choice name="Settings" about="Theme and taps" onClick={closing(() => (appDialog.value = 'settings'))} />
        <Choice name="Help" about="Rules and keys" onClick={() => (dialog.value = 'help')} />
      </div>
      <Bookmarks />
    </Dialog>
  );
}
