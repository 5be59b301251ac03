import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { attempt } from '../../frame/messages.ts';
import { FileButton } from '../../ui/FileButton.tsx';
import type { openInput } from '../open/opening.ts';

/** Takes a text or a file. If `onInput` gives a reason, it is shown and the text stays. */
export function OpenForm({ onInput }: { onInput: typeof openInput }): JSX.Element {
  const text = useSignal('');
  const problem = useSignal<string>();
  const open = (name: string, input: Blob): void =>
    attempt(onInput(name, input).then((reason) => (problem.value = reason)));
  return (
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
  );
}
