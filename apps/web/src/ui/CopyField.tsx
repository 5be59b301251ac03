import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';

interface CopyFieldProps {
  label: string;
  text: string;
  /** The button's name, such as "Copy link". */
  action: string;
  rows?: number;
}

/** Text to hand on, with a button that copies it. The text stays on show for where the clipboard is refused. */
export function CopyField({ label, text, action, rows = 2 }: CopyFieldProps): JSX.Element {
  const field = useRef<HTMLTextAreaElement>(null);
  const outcome = useSignal({ text: '', message: '' });
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      outcome.value = { text, message: 'Copied.' };
    } catch {
      field.current?.select();
      outcome.value = { text, message: 'The browser refused to copy. The text is selected: copy it yourself.' };
    }
  }
  return (
    <div class="stack">
      <textarea ref={field} aria-label={label} readOnly rows={rows} value={text} />
      <div class="row">
        <button type="button" onClick={() => void copy()}>
          {action}
        </button>
        <span role="alert">{outcome.value.text === text && outcome.value.message}</span>
      </div>
    </div>
  );
}
