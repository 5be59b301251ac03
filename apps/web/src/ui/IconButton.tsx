import type { JSX } from 'preact';
import { Icon, type IconName } from './Icon.tsx';

interface IconButtonProps {
  icon: IconName;
  label: string;
  onClick: () => void;
  /** Greyed, but still focusable. */
  idle?: boolean;
}

export function IconButton({ icon, label, onClick, idle }: IconButtonProps): JSX.Element {
  return (
    <button type="button" class="plain" title={label} aria-label={label} aria-disabled={idle} onClick={onClick}>
      <Icon name={icon} />
    </button>
  );
}
