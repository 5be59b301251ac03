import type { JSX } from 'preact';

interface ChoiceProps {
  name: string;
  about: string;
  onClick: () => void;
}

/** A button with a line of explanation, for a group of class `choices`. */
export function Choice({ name, about, onClick }: ChoiceProps): JSX.Element {
  return (
    <button type="button" class="choice" onClick={onClick}>
      {name} <small>{about}</small>
    </button>
  );
}
