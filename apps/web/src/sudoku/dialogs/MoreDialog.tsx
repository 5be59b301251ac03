import { score, snapshotOf } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { announce, attempt } from '../../frame/messages.ts';
import { changeSettings, settings } from '../../storage/settings.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Icon } from '../../ui/Icon.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { duration } from '../../ui/words.ts';
import { closeDialog, controls, dialog, session } from '../game.ts';
import { findMistake } from '../mistake.ts';

/** Closes the dialog and then acts, so that what the action says is heard. */
function closing(action: () => void): () => void {
  return () => {
    closeDialog();
    action();
  };
}

function addBookmark(): void {
  const state = session.state.value;
  const name = `${score(state.grid).blank} blank, at ${duration(session.elapsed())}`;
  session.changeExtra({ bookmarks: [...session.game.value.extra.bookmarks, { name, snapshot: snapshotOf(state) }] });
  announce('Bookmark added.');
}

function Bookmarks(): JSX.Element {
  const { bookmarks } = session.game.value.extra;
  return (
    <div class="stack">
      <h3>Bookmarks</h3>
      {bookmarks.map(({ name, snapshot }, index) => (
        <div key={index} class="row">
          <button
            type="button"
            class="spacer"
            onClick={closing(() => controls.play({ type: 'restore', snapshot }, 'Back at the bookmark.'))}
          >
            Go back to {name}
          </button>
          <button
            type="button"
            class="plain"
            aria-label={`Delete the bookmark ${name}`}
            onClick={() => session.changeExtra({ bookmarks: bookmarks.toSpliced(index, 1) })}
          >
            <Icon name="close" />
          </button>
        </div>
      ))}
      <button type="button" onClick={addBookmark}>
        Bookmark this position
      </button>
    </div>
  );
}

export function MoreDialog(): JSX.Element {
  const { digitFirst, showTimer } = settings.value;
  return (
    <Dialog title="More" onClose={closeDialog}>
      <div class="choices pairs">
        <Choice
          name="Where did I go wrong?"
          about="Find the first mistake"
          onClick={closing(() => attempt(findMistake()))}
        />
        <Choice
          name="Restart"
          about="Undo brings your moves back"
          onClick={closing(() => controls.play({ type: 'restore' }, 'Restarted.'))}
        />
        <Choice
          name="Colour and highlight"
          about="Cells and candidates"
          onClick={closing(() => controls.marker.toggle())}
        />
        <Choice name="Share or print" about="A link, text, a file or paper" onClick={() => (dialog.value = 'share')} />
        <Choice name="Help" about="Rules, clicks and keys" onClick={() => (dialog.value = 'help')} />
      </div>
      <Bookmarks />
      <div class="switches">
        <Switch
          label="Digit first"
          about="Pick a digit, then the cells for it"
          on={digitFirst}
          onChange={(on) => {
            changeSettings({ digitFirst: on });
            controls.armed.value = undefined;
          }}
        />
        <Switch label="Show the timer" on={showTimer} onChange={(on) => changeSettings({ showTimer: on })} />
      </div>
    </Dialog>
  );
}
