import type { JSX } from 'preact';

/** A file picker that looks like a button. */
export function FileButton({ label, onFile }: { label: string; onFile: (file: File) => void }): JSX.Element {
  return (
    <label class="button">
      {label}
      <input
        type="file"
        class="unseen"
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          if (file !== undefined) onFile(file);
          // Otherwise picking the same file again is no change.
          currentTarget.value = '';
        }}
      />
    </label>
  );
}
