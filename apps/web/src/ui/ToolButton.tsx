import type { JSX } from 'preact';
import { Icon, type IconName } from './Icon.tsx';

interface ToolButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  pressed?: boolean;
  /** Makes it a switch. */
  on?: boolean;
  /** Greyed, but still focusable: the last Undo must not drop the keyboard's focus. */
  idle?: boolean;
  /** A seventh tool, left out of a dock that is too narrow for it. */
  roomy?: boolean;
}

/** An icon above its name, for a row of class `tools`. */
export function ToolButton({ icon, label, onClick, pressed, on, idle, roomy }: ToolButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class={roomy === true ? 'tool roomy' : 'tool'}
      role={on === undefined ? undefined : 'switch'}
      aria-checked={on}
      aria-pressed={pressed}
      aria-disabled={idle}
      onClick={onClick}
    >
      <Icon name={icon} />
      {label}
    </button>
  );
}
