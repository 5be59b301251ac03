import type { Level } from '@deduce/coach';
import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { attempt } from '../../frame/messages.ts';
import { today } from '../../storage/daily.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { capitalised } from '../../ui/words.ts';
import { playDailySudoku, playNewSudoku } from '../deal.ts';
import { closeDialog } from '../game.ts';
import { LEVELS } from '../kind.ts';
import { openExample, openInput } from '../opening.ts';

function Levels({ title, onPick }: { title: string; onPick: (level: Level) => void }): JSX.Element {
  return (
    <div class="stack" role="group" aria-label={title}>
      <h3>{title}</h3>
      <div class="levels">
        {LEVELS.map((level) => (
          <button key={level} type="button" onClick={() => onPick(level)}>
            {capitalised(level)}
          </button>
        ))}
      </div>
    </div>
  );
}

export function PuzzleMenu(): JSX.Element {
  const dealing = useSignal<AbortController>();
  const text = useSignal('');
  const problem = useSignal<string>();
  useEffect(() => (): void => dealing.peek()?.abort(), []);

  async function deal(level: Level, daily?: string): Promise<void> {
    dealing.value?.abort();
    const { signal } = (dealing.value = new AbortController());
    try {
      await (daily === undefined ? playNewSudoku(level, signal) : playDailySudoku(daily, level, signal));
    } finally {
      if (dealing.value?.signal === signal) dealing.value = undefined;
    }
  }

  const open = (name: string, input: Blob): void =>
    attempt(openInput(name, input).then((reason) => (problem.value = reason)));

  return (
    <Dialog title="Puzzles" onClose={closeDialog}>
      <Levels title="New game" onPick={(level) => attempt(deal(level))} />
      <Levels title="Daily puzzle" onPick={(level) => attempt(deal(level, today()))} />
      <Levels title="Examples" onPick={openExample} />
      <div class="stack">
        <h3>Your own</h3>
        <textarea
          aria-label="Puzzle text"
          placeholder="Paste a puzzle or a link, in any format"
          rows={2}
          value={text.value}
          onInput={({ currentTarget }) => (text.value = currentTarget.value)}
        />
        {problem.value && (
          <p role="alert" class="problem-text">
            {problem}
          </p>
        )}
        <div class="row">
          <button
            type="button"
            disabled={text.value.trim() === ''}
            onClick={() => open('The text', new Blob([text.value]))}
          >
            Open the text
          </button>
          <FileButton label="Open a file" onFile={(file) => open(file.name, file)} />
          <a class="button" href="#/sudoku/edit" onClick={closeDialog}>
            Create a puzzle
          </a>
        </div>
      </div>
      {dealing.value ? (
        <div class="row">
          <progress class="spacer" aria-label="Making a puzzle" />
          <button type="button" onClick={() => dealing.value?.abort()}>
            Cancel
          </button>
        </div>
      ) : (
        <p class="muted">
          The game that you leave stays under{' '}
          <a href="#/games" onClick={closeDialog}>
            Your games
          </a>
          .
        </p>
      )}
    </Dialog>
  );
}
