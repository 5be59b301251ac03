import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { appDialog } from '../../frame/menu.ts';
import { baseUrl } from '../../frame/route.ts';
import { Choice } from '../../ui/Choice.tsx';
import { CopyField } from '../../ui/CopyField.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { makeChallenge } from '../challenge.ts';
import { closeDialog, dialog, session } from '../game.ts';
import { reuseLast } from '../guessing/draft.ts';

function reuse(): void {
  closeDialog();
  reuseLast();
}

function showSettings(): void {
  closeDialog();
  appDialog.value = 'settings';
}

export function MoreDialog(): JSX.Element {
  const { settings, secret, status, clues } = session.state.value;
  const challenge = useMemo(() => secret && `${baseUrl()}#/mastermind?c=${makeChallenge(settings, secret)}`, [secret]);
  return (
    <Dialog title="More" onClose={closeDialog}>
      <div class="choices">
        <Choice name="Help" about="Rules and keys" onClick={() => (dialog.value = 'help')} />
        <Choice name="Settings" about="Theme and pegs" onClick={showSettings} />
        {secret !== null && status === 'playing' && clues.length > 0 && (
          <Choice name="Reuse" about="Start from the last guess" onClick={reuse} />
        )}
      </div>
      {challenge && (
        <div class="stack">
          <h3>Challenge a friend with this game’s code</h3>
          <CopyField label="Challenge link" action="Copy the link" text={challenge} />
        </div>
      )}
    </Dialog>
  );
}
