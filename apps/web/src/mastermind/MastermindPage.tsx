import './mastermind.css';
import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { warn } from '../frame/messages.ts';
import { navigate, route } from '../frame/route.ts';
import { useClock } from '../storage/useClock.ts';
import { useSavedGameLink } from '../storage/useSavedGameLink.ts';
import { Card } from '../ui/Card.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { keyOf, useKeys } from '../ui/keyboard.ts';
import { KeyTable } from '../ui/KeyTable.tsx';
import { counted, duration } from '../ui/words.ts';
import { Breaking } from './Breaking.tsx';
import { parseChallenge } from './challenge.ts';
import { moveToFirstBlank, openGame, randomSetup, session, spoken, startGame } from './game.ts';
import { Guessing } from './Guessing.tsx';
import { NewGameDialog } from './NewGameDialog.tsx';
import { Review } from './Review.tsx';
import { Rounds } from './Rounds.tsx';
import { dialog, Table } from './Table.tsx';

const KEYS = [
  ['Fill a position', '0 to 9'],
  ['Move, remove', 'Left and right arrows; Backspace'],
  ['Submit the guess', 'Enter'],
  ['Hint, help', 'H, ?'],
] as const;

function openChallenge(token: string): void {
  const challenge = parseChallenge(token);
  if (!challenge.ok) warn(`The challenge link was not opened: ${challenge.error}.`);
  else openGame(challenge.value, { source: 'link' });
  navigate('#/mastermind', { replace: true });
}

function Finished(): JSX.Element {
  const { clues, status, secret, settings } = session.state.value;
  const { elapsed, hints } = session.game.value;
  return (
    <Table
      controls={null}
      cards={
        <Card
          title={status === 'won' ? 'You won' : 'You lost'}
          tone={status === 'won' ? 'success' : 'problem'}
          actions={
            <button type="button" class="primary" onClick={() => startGame(randomSetup(settings))}>
              Play again
            </button>
          }
        >
          <p>The secret was {spoken(secret ?? [])}.</p>
          <p>{`${counted(clues.length, 'round')} · ${duration(elapsed)} · ${counted(hints, 'hint')}`}</p>
          <Review />
        </Card>
      }
    >
      <Rounds clues={clues} flagged={[]} />
    </Table>
  );
}

export function MastermindPage(): JSX.Element {
  useSavedGameLink(session);
  const token = route.value.query.get('c');
  useLayoutEffect(() => {
    if (token !== null) openChallenge(token);
  }, [token]);
  const { secret, status } = session.state.value;
  const { id } = session.game.value;
  useClock(session, status === 'playing');
  useLayoutEffect(moveToFirstBlank, [id]);
  const close = (): void => (dialog.value = undefined);
  useKeys((event) => keyOf(event).name === '?' && Boolean((dialog.value = 'help')));

  const Play = secret === null ? Breaking : status === 'playing' ? Guessing : Finished;
  return (
    <>
      <Play key={id} />
      {dialog.value === 'new' && <NewGameDialog onClose={close} />}
      {dialog.value === 'help' && (
        <Dialog title="Help" onClose={close}>
          <p>
            Find the secret code. After each guess you learn how many digits are in place (●) and how many are in the
            secret but out of place (○). No digit counts twice. Hold keeps a digit for the next guess.
          </p>
          <KeyTable keys={KEYS} />
        </Dialog>
      )}
    </>
  );
}
