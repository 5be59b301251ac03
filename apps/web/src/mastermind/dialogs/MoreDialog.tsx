import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { appDialog } from '../../frame/menu.ts';
import { Choice } from '../../ui/Choice.tsx';
import { CopyField } from '../../ui/CopyField.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { closeDialog, dialog, difficulty, session } from '../game.ts';
import { giveUp, reuseLast } from '../guessing/draft.ts';
import { challengeLink } from '../share.ts';

const closing = (action: () => unknown) => (): void => {
  closeDialog();
  action();
};

export function MoreDialog(): JSX.Element {
  const { settings, secret, status, clues } = session.state.value;
  const { daily } = session.game.value;
  const toBeat = status === 'won' ? clues.length : undefined;
  const link = useMemo(() => secret && challengeLink(daily ?? { settings, secret }, toBeat), [secret, toBeat]);
  const isGuessing = secret !== null && status === 'playing';
  return (
    <Dialog title="More" onClose={closeDialog}>
      <div class="choices">
        <Choice name="Help" about="Rules and keys" onClick={() => (dialog.value = 'help')} />
        <Choice name="Settings" about="Theme and pegs" onClick={closing(() => (appDialog.value = 'settings'))} />
        {isGuessing && (
          <Choice name="Reuse" about="The last guess; or tap any on the board" onClick={closing(reuseLast)} />
        )}
        {isGuessing && <Choice name="Give up" about="See the secret; it counts as a loss" onClick={closing(giveUp)} />}
      </div>
      {secret !== null && (
        <Switch
          label="Hard mode"
          about="Each guess must fit the clues so far"
          on={difficulty.current.value.hard}
          onChange={(hard) => difficulty.change({ hard })}
        />
      )}
      {link && (
        <div class="stack">
          <h3>Challenge a friend {toBeat === undefined ? 'with this game’s code' : `to beat your ${toBeat}`}</h3>
          <CopyField label="Challenge link" action="Copy the link" text={link} />
        </div>
      )}
    </Dialog>
  );
}
