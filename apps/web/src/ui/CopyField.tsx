import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';

interface CopyFieldProps {
  label: string;
  text: string;
  /** The button's name, such as "Copy the link". */
  action: string;
  rows?: number;
  /** Words to show in the place of a text that would give something away. */
  cover?: string;
}

/** Text to hand on, with a button that copies it. The text stays on show for where the clipboard is refused. */
export function CopyField({ label, text, action, rows = 1, cover }: CopyFieldProps): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const outcome = useSignal<{ text: string; isCopied: boolean }>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      outcome.value = { text, isCopied: true };
    } catch {
      outcome.value = { text, isCopied: false };
    }
  }
  const isCopied = outcome.value?.text === text ? outcome.value.isCopied : undefined;
  useEffect(() => (isCopied === false ? field.current?.select() : undefined), [outcome.value]);
  return (
    <div class="copy-field">
      <textarea
        ref={field}
        aria-label={label}
        readOnly
        rows={rows}
        wrap={rows === 1 ? 'off' : undefined}
        value={isCopied === false ? text : (cover ?? text)}
      />
      <button type="button" aria-label={action} onClick={() => void copy()}>
        {isCopied ? 'Copied' : 'Copy'}
      </button>
      {isCopied !== undefined && (
        <small role="alert" class={isCopied ? 'unseen' : undefined}>
          {isCopied ? 'Copied.' : 'The browser refused to copy. The text is selected: copy it yourself.'}
        </small>
      )}
    </div>
  );
}
