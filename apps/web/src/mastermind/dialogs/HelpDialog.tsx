import type { JSX } from 'preact';
import { Dialog } from '../../ui/Dialog.tsx';
import { KeyTable } from '../../ui/KeyTable.tsx';
import { closeDialog, session } from '../game.ts';

const GUESSING = {
  aim: 'Find the secret before the rounds run out. Each guess is scored.',
  tools:
    'Tap an earlier guess to start from it. Hold keeps the digit that you have just typed, or tapped, for the next guesses. Cross out marks the digits that you have ruled out, and AutoScan works them out for you.',
  keys: [
    ['Fill a position', '0 to 9; 0 to 5 for colours'],
    ['Move, remove', 'Left, Right, Home, End; Backspace'],
    ['Submit the guess', 'Enter'],
    ['Hold, reuse', 'Space, R'],
    ['Cross out', 'X, then digits; or Shift and a digit'],
    ['Hint', 'H; again to use it, Escape to close'],
    ['Help', '?'],
  ],
} as const;

const BREAKING = {
  aim: 'Think of a secret, and keep it to yourself. The computer guesses, and you score each guess.',
  tools:
    'Give the two numbers, then Score it. To correct a round, pick its score on the board. If scores contradict each other, your secret shows which is wrong.',
  keys: [
    ['In place, then out of place', '0 to 9'],
    ['Move, start again', 'Left, Right; Backspace'],
    ['Score it', 'Enter'],
    ['Leave a correction', 'Escape'],
    ['Help', '?'],
  ],
} as const;

export function HelpDialog(): JSX.Element {
  const { aim, tools, keys } = session.state.value.secret === null ? BREAKING : GUESSING;
  return (
    <Dialog title="Help" onClose={closeDialog}>
      <p>
        {aim} A digit is <i class="pin in" /> <b>in place</b> if the secret has it there, and <i class="pin out" />{' '}
        <b>out of place</b> if the secret has it elsewhere. Those in place count first, and no digit counts twice:
        against 1225, the guess 3122 has 1 in place and 2 out of place.
      </p>
      <p>{tools}</p>
      <KeyTable keys={keys} />
    </Dialog>
  );
}
