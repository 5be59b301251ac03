import type { JSX } from 'preact';
import { Icon, type IconName } from './Icon.tsx';

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  /** Greyed, but still focusable. */
  idle?: boolean;
  /** Names the run of fast taps that it may be part of. */
  repeat?: string;
}

export function IconButton({ icon, label, onClick, idle, repeat }: IconButtonProps): JSX.Element {
  return (
    <button
      type="button"
      class="plain"
      title={label}
      aria-label={label}
      aria-disabled={idle}
      data-repeat={repeat}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
