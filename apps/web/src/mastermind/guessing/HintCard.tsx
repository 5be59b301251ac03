import type { Result } from '@deduce/core';
import { aroundHeld, type Code, heldDigits } from '@deduce/core/mastermind';
import type { CodeHint, Limits } from '@deduce/engine/mastermind';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { announce, attempt } from '../../frame/messages.ts';
import { Card } from '../../ui/Card.tsx';
import { jobWorker } from '../../workers/client.ts';
import { Pegs } from '../board/Pegs.tsx';
import { difficulty, session } from '../game.ts';
import { spoken, unit } from '../words.ts';
import { fillDraft } from './draft.ts';

interface Hint {
  /** All that it depends on. */
  question: string;
  isOpen: boolean;
  /** Absent while the search is on. */
  found?: Result<CodeHint>;
}

const latest = signal<Hint>();

function limits(): Limits {
  const state = session.state.value;
  return { ...state.settings, hard: difficulty.current.value.hard, held: heldDigits(state) };
}

function currentQuestion(): string {
  return JSON.stringify([session.game.value.id, session.state.value.clues, limits()]);
}

/** The hint that was asked for as things stand. It is kept when its card closes, so it reopens at once. */
function currentHint(): Hint | undefined {
  return latest.value?.question === currentQuestion() ? latest.value : undefined;
}

export function hintedGuess(): Code | undefined {
  const found = currentHint()?.found;
  return found?.ok === true ? found.value.guess : undefined;
}

function wordsOf({ found }: Hint): string {
  if (found === undefined) return 'Thinking…';
  if (!found.ok) return `Hints are off: ${found.error}.`;
  const { guess } = found.value;
  if (aroundHeld(session.state.value, guess).some((digit, position) => digit !== guess[position]))
    return `No possible code was found with the ${unit()}s that you hold. They stay until you free them.`;
  return `It ${found.value.reason}.${found.value.possible ? '' : ' It will not win: it is played for what it tells.'}`;
}

function show(hint: Hint): void {
  latest.value = hint;
  if (!hint.isOpen) return;
  const guess = hintedGuess();
  announce(guess === undefined ? wordsOf(hint) : `Try ${spoken(guess)}. ${wordsOf(hint)}`);
  if (guess !== undefined) session.countHint();
}

async function search(): Promise<void> {
  const [question, asked, { clues }] = [currentQuestion(), limits(), session.state.value];
  show({ question, isOpen: true });
  const found = await jobWorker
    .run((api) => api.hintCode(asked, clues))
    .catch((error: unknown) => {
      latest.value = undefined;
      throw error;
    });
  if (latest.value?.question !== question) return;
  show({ ...latest.value, isOpen: currentHint()?.isOpen === true, found });
}

export function closeHint(): void {
  latest.value &&= { ...latest.value, isOpen: false };
}

/** Opens the hint or, if it is open, takes its guess. */
export function pressHint(): void {
  const [hint, guess] = [currentHint(), hintedGuess()];
  if (hint === undefined) attempt(search());
  else if (!hint.isOpen) show({ ...hint, isOpen: true });
  else if (guess !== undefined) {
    fillDraft(guess);
    closeHint();
  }
}

export function HintCard(): JSX.Element | null {
  const hint = currentHint();
  if (hint?.isOpen !== true) return null;
  const guess = hintedGuess();
  const isOff = hint.found?.ok === false;
  return (
    <Card
      title="Hint"
      tone="coach"
      onClose={closeHint}
      actions={
        <button type="button" class="primary take-hint" onClick={isOff ? closeHint : pressHint}>
          {isOff ? 'Play on' : 'Use this guess'}
        </button>
      }
    >
      {guess && (
        <div class="hinted" style={{ '--digits': guess.length }}>
          <Pegs code={guess} />
        </div>
      )}
      <p>{wordsOf(hint)}</p>
      {hint.found === undefined && <progress aria-label="Thinking" />}
    </Card>
  );
}
