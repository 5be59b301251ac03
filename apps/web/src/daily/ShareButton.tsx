import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { attempt } from '../frame/messages.ts';
import { mastermindKind } from '../mastermind/kind.ts';
import { shareCode } from '../mastermind/share.ts';
import type { GameResult } from '../storage/results.ts';
import type { GameKind } from '../storage/saved-game.ts';
import { CopyField } from '../ui/CopyField.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { shareText } from './share.ts';

/** Shows what would be shared before it goes, so the player can see that it spoils nothing. */
export function ShareButton({
  kind,
  result,
  streak,
}: {
  kind: GameKind;
  result: GameResult;
  streak: number;
}): JSX.Element {
  const text = useSignal<string>();
  async function show(): Promise<void> {
    text.value = kind === mastermindKind ? await shareCode(result, streak) : shareText(kind, result, streak);
  }
  return (
    <>
      <button type="button" class="quiet" onClick={() => attempt(show())}>
        Share
      </button>
      {text.value && (
        <Dialog title="Share your result" onClose={() => (text.value = undefined)}>
          <CopyField label="Your result" action="Copy" rows={text.value.split('\n').length + 4} text={text.value} />
          {'share' in navigator && (
            <button type="button" class="primary" onClick={() => attempt(navigator.share({ text: text.value }))}>
              Send it…
            </button>
          )}
        </Dialog>
      )}
    </>
  );
}
