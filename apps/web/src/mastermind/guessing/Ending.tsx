import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { DailyResult } from '../../daily/DailyResult.tsx';
import { Card } from '../../ui/Card.tsx';
import { Figures } from '../../ui/Figures.tsx';
import { duration } from '../../ui/words.ts';
import { dialog, randomSetup, session, spoken, startGame } from '../game.ts';
import { mastermindKind } from '../kind.ts';

/** The card of a game that is won or lost. */
export function Ending(): JSX.Element {
  const { clues, status, secret, settings } = session.state.value;
  const game = session.game.value;
  const hasWon = status === 'won';
  const review = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    // The focus would pass to Play again, where a second Enter would sweep the secret away unread.
    if (document.activeElement?.closest('.masthead') === null) review.current?.focus({ preventScroll: true });
  }, []);
  const figures = [
    ['Rounds', `${clues.length} of ${settings.rounds}`],
    ['Time', duration(game.elapsed)],
    ['Hints', String(game.hints)],
  ];
  return (
    <Card
      title={hasWon ? 'You won' : 'You lost'}
      tone={hasWon ? 'success' : 'problem'}
      aside={
        <button ref={review} type="button" class="quiet to-review" onClick={() => (dialog.value = 'review')}>
          Review
        </button>
      }
      actions={
        <>
          <DailyResult kind={mastermindKind} game={game} />
          <button type="button" class="primary onward" onClick={() => startGame(randomSetup(settings))}>
            Play again
          </button>
        </>
      }
    >
      <Figures figures={figures} medal={hasWon} />
      <p class="revealed">The secret was {spoken(secret ?? [])}.</p>
    </Card>
  );
}
