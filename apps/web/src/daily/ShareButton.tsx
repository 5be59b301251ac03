import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { attempt } from '../frame/messages.ts';
import { mastermindKind } from '../mastermind/kind.ts';
import { fetchGame } from '../storage/database/games.ts';
import type { GameResult } from '../storage/results.ts';
import { type GameKind, stateOf } from '../storage/saved-game.ts';
import { CopyField } from '../ui/CopyField.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { shareText } from './share.ts';

/** Each round's feedback, without its guess. A game that is deleted, or a copy that went another way, has none to show. */
async function feedbackOf({ id, guesses }: GameResult): Promise<string | undefined> {
  const game = await fetchGame(mastermindKind, id);
  if (game === undefined) return undefined;
  const { clues, settings, status } = stateOf(mastermindKind, game);
  if (status === 'playing' || clues.length !== guesses) return undefined;
  return clues
    .map(({ feedback }) =>
      ('●'.repeat(feedback.inPlace) + '○'.repeat(feedback.outOfPlace)).padEnd(settings.digits, '·'),
    )
    .join('\n');
}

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
    text.value = shareText(kind, result, streak, kind === mastermindKind ? await feedbackOf(result) : undefined);
  }
  return (
    <>
      <button type="button" class="quiet" onClick={() => attempt(show())}>
        Share
      </button>
      {text.value && (
        <Dialog title="Share your result" onClose={() => (text.value = undefined)}>
          <CopyField label="Your result" action="Copy" rows={text.value.split('\n').length + 2} text={text.value} />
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
