import { type Code, describeFeedback, describeRounds, roundsAgainst, score } from '@deduce/core/mastermind';
import type { JSX } from 'preact';
import { SecretDialog } from '../dialogs/SecretDialog.tsx';
import { closeDialog, session } from '../game.ts';
import { spoken } from '../words.ts';
import { withCorrection } from './correction.ts';

function Findings({ secret }: { secret: Code }): JSX.Element {
  const { clues } = session.state.value;
  const wrong = roundsAgainst(secret, clues);
  function correctAll(): void {
    closeDialog();
    for (const round of wrong)
      session.travel((history) => withCorrection(history, round, score(secret, clues[round - 1].guess)));
  }
  return (
    <>
      <div role="alert" class="stack">
        {wrong.length === 0 && <p>Every score was right.</p>}
        {wrong.map((round) => (
          <p key={round}>
            <b>{`Round ${round}, ${spoken(clues[round - 1].guess)},`}</b> has{' '}
            {describeFeedback(score(secret, clues[round - 1].guess))}.{' '}
            <span class="muted">You said {describeFeedback(clues[round - 1].feedback)}.</span>
          </p>
        ))}
      </div>
      <button type="button" class="primary" onClick={correctAll}>
        {wrong.length === 0 ? 'Done' : `Correct ${describeRounds(wrong)}`}
      </button>
    </>
  );
}

/** Holds each score against the player's secret. The secret is not kept, so the computer learns only the right scores. */
export function CheckDialog(): JSX.Element {
  return (
    <SecretDialog title="What is your secret?" size={session.state.value.settings}>
      {(secret) => <Findings secret={secret} />}
    </SecretDialog>
  );
}
