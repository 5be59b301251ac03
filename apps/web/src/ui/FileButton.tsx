import type { JSX } from 'preact';

interface FileButtonProps {
  label: string;
  onFile: (file: File) => void;
  class?: string;
  accept?: string;
  /** Opens this camera, on a device that has one. */
  capture?: 'environment';
}

/** A file picker that looks like a button. */
export function FileButton({ label, onFile, class: look = '', ...limits }: FileButtonProps): JSX.Element {
  return (
    <label class={`button ${look}`}>
      {label}
      <input
        type="file"
        class="unseen"
        {...limits}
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
