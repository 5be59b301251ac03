import type { Result } from '@deduce/core';
import type { Clue, Code } from '@deduce/core/mastermind';
import type { CodeHint } from '@deduce/engine/mastermind';
import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { announce, attempt } from '../../frame/messages.ts';
import { Card } from '../../ui/Card.tsx';
import { jobWorker } from '../../workers/client.ts';
import { Pegs } from '../board/Pegs.tsx';
import { session, spoken } from '../game.ts';
import { setDraft } from './draft.ts';

interface Hint {
  /** The rounds that it was asked after. */
  clues: readonly Clue[];
  isOpen: boolean;
  /** Absent while the search is on. */
  found?: Result<CodeHint>;
}

const latest = signal<Hint>();

/** The hint that was asked for in this round. It is kept when its card closes, so it reopens at once. */
function currentHint(): Hint | undefined {
  return latest.value?.clues === session.state.value.clues ? latest.value : undefined;
}

export function hintedGuess(): Code | undefined {
  const found = currentHint()?.found;
  return found?.ok === true ? found.value.guess : undefined;
}

function wordsOf({ found }: Hint): string {
  if (found === undefined) return 'Thinking…';
  if (!found.ok) return `Hints are off: ${found.error}.`;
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
  const { settings, clues } = session.state.value;
  show({ clues, isOpen: true });
  const found = await jobWorker
    .run((api) => api.hintCode(settings, clues))
    .catch((error: unknown) => {
      latest.value = undefined;
      throw error;
    });
  const asked = currentHint();
  if (asked?.clues === clues) show({ ...asked, found });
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
    setDraft(guess);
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
