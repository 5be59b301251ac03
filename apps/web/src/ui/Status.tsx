import type { ComponentChildren, JSX } from 'preact';
import { Icon } from './Icon.tsx';

interface StatusProps {
  title: string;
  /** How the game stands, under the title. */
  children: ComponentChildren;
  /** Goes after the title. */
  aside?: ComponentChildren;
  onNew?: () => void;
}

/** The start of a game's status row. */
export function Status({ title, aside, children, onNew }: StatusProps): JSX.Element {
  return (
    <>
      {onNew && (
        <button type="button" aria-label="New game" aria-haspopup="dialog" onClick={onNew}>
          <Icon name="plus" />
          <span>New</span>
        </button>
      )}
      <div class="standing">
        <b title={title}>
          {title}
          {aside}
        </b>
        <span>{children}</span>
      </div>
    </>
  );
}
