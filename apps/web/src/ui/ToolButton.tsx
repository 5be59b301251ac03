import type { JSX } from 'preact';
import { Icon, type IconName } from './Icon.tsx';

interface ToolButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  pressed?: boolean;
  /** Greyed, but still focusable: the last Undo must not drop the keyboard's focus. */
  idle?: boolean;
}

/** An icon above its name, for a row of class `tools`. */
export function ToolButton({ icon, label, onClick, pressed, idle }: ToolButtonProps): JSX.Element {
  return (
    <button type="button" class="tool" aria-pressed={pressed} aria-disabled={idle} onClick={onClick}>
      <Icon name={icon} />
      {label}
    </button>
  );
}
