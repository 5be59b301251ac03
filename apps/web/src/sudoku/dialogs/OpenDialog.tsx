import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { attempt } from '../../frame/messages.ts';
import { Dialog } from '../../ui/Dialog.tsx';
import { FileButton } from '../../ui/FileButton.tsx';
import { closeDialog } from '../game.ts';
import { openInput } from '../opening.ts';

export function OpenDialog(): JSX.Element {
  const text = useSignal('');
  const problem = useSignal<string>();
  const open = (name: string, input: Blob): void =>
    attempt(openInput(name, input).then((reason) => (problem.value = reason)));
  return (
    <Dialog title="Open a puzzle" onClose={closeDialog}>
      <div class="stack">
        <textarea
          aria-label="Puzzle text"
          placeholder="Paste a puzzle or a link, in any format"
          rows={4}
          value={text.value}
          onInput={({ currentTarget }) => (text.value = currentTarget.value)}
        />
        {problem.value && (
          <p role="alert" class="problem-text">
            {problem}
          </p>
        )}
        <div class="choices">
          <FileButton label="Open a file" onFile={(file) => open(file.name, file)} />
          <button
            type="button"
            class="primary"
            disabled={text.value.trim() === ''}
            onClick={() => open('The text', new Blob([text.value]))}
          >
            Open the text
          </button>
        </div>
      </div>
      <div class="other-ways">
        <a class="button quiet" href="#/collections" onClick={closeDialog}>
          Collections
        </a>
        <a class="button quiet" href="#/games" onClick={closeDialog}>
          Saved games
        </a>
      </div>
    </Dialog>
  );
}
