import type { JSX } from 'preact';

interface SwitchProps {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
  /** Shown as a tooltip, and read out after the name. */
  about?: string;
}

export function Switch({ label, on, onChange, about }: SwitchProps): JSX.Element {
  return (
    <button type="button" class="switch" role="switch" aria-checked={on} title={about} onClick={() => onChange(!on)}>
      <span class="track" />
      {label}
    </button>
  );
}
