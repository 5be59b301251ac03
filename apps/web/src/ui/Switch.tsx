import type { JSX } from 'preact';

interface SwitchProps {
  label: string;
  on: boolean;
  onChange: (on: boolean) => void;
  /** A line of explanation. */
  about?: string;
}

/** A row with a name and a switch. */
export function Switch({ label, on, onChange, about }: SwitchProps): JSX.Element {
  return (
    <button
      type="button"
      class="switch"
      role="switch"
      aria-checked={on}
      aria-label={label}
      aria-description={about}
      onClick={() => onChange(!on)}
    >
      <span>
        {label} {about && <small>{about}</small>}
      </span>
      <span class="track" />
    </button>
  );
}
