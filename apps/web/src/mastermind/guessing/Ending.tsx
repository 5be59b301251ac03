import { counted } from '@deduce/core';
import { hasGivenUp, type State } from '@deduce/core/mastermind';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Confetti } from '../../ui/Confetti.tsx';
import { DailyResult } from '../../daily/DailyResult.tsx';
import { ShareButton } from '../../daily/ShareButton.tsx';
import { useRecords } from '../../games/useRecords.ts';
import { Card } from '../../ui/Card.tsx';
import { Figures } from '../../ui/Figures.tsx';
import { duration } from '../../ui/words.ts';
import { dialog, randomSetup, session, startGame } from '../game.ts';
import { mastermindKind, presetOf } from '../kind.ts';
import { mastermindListing } from '../listing.tsx';
import { spoken } from '../words.ts';

function verdict({ clues, status, secret, settings, isHard }: State, toBeat?: number): string {
  if (status === 'lost') return `The secret was ${spoken(secret ?? [])}.`;
  if (toBeat === clues.length) return 'A tie with your friend.';
  if (toBeat !== undefined)
    return `${toBeat > clues.length ? 'You beat your friend' : 'Your friend wins'} by ${counted(Math.abs(toBeat - clues.length), 'round')}.`;
  const spare = settings.rounds - clues.length;
  const how =
    clues.length === 1 ? 'at the first try' : spare === 0 ? 'just in time' : `with ${counted(spare, 'round')} to spare`;
  return `Cracked ${how}${isHard ? ', in hard mode' : ''}.`;
}

/** The card of a game that is won or lost. */
export function Ending(): JSX.Element {
  const state = session.state.value;
  const { clues, status, settings } = state;
  const game = session.game.value;
  const hasWon = status === 'won';
  const review = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    // The focus would pass to Play again, where a second Enter would sweep the secret away unread.
    if (document.activeElement?.closest('.masthead') === null) review.current?.focus({ preventScroll: true });
  }, []);
  const result = { ...game, won: hasWon, group: presetOf(settings), guesses: clues.length, finished: game.updated };
  const { figures: records, isBest } = useRecords(mastermindListing, game);
  const figures = [
    ['Rounds', `${clues.length}/${settings.rounds}`],
    ...(hasWon ? records : []),
    ['Time', duration(game.elapsed)],
    ['Hints', String(game.hints)],
  ];
  return (
    <Card
      title={hasWon ? 'You won' : hasGivenUp(state) ? 'You gave up' : 'You lost'}
      tone={hasWon ? 'success' : 'problem'}
      aside={
        <>
          {isBest && <b class="new-best">New best</b>}
          {clues.length > 0 && (
            <button ref={review} type="button" class="quiet to-review" onClick={() => (dialog.value = 'review')}>
              Review
            </button>
          )}
        </>
      }
      actions={
        <>
          {game.daily === undefined ? (
            <ShareButton kind={mastermindKind} result={result} streak={0} />
          ) : (
            <DailyResult kind={mastermindKind} game={game} />
          )}
          <button type="button" class="primary onward" onClick={() => startGame(randomSetup(settings))}>
            Play again
          </button>
        </>
      }
    >
      <Figures figures={figures} medal={hasWon} />
      {hasWon && <Confetti game={game} />}
      <p class="revealed">{verdict(state, game.extra.toBeat)}</p>
    </Card>
  );
}
