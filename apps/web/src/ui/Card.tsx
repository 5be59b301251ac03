import type { ComponentChildren, JSX } from 'preact';
import { IconButton } from './IconButton.tsx';

interface CardProps {
  title: string;
  /** The region's name, where it is not the title. */
  label?: string;
  tone?: 'problem' | 'success' | 'coach';
  /** Goes beside the title. */
  aside?: ComponentChildren;
  /** The buttons at its foot. The last, of class `primary`, lies where the dock's last tool does. */
  actions?: ComponentChildren;
  onClose?: () => void;
  children: ComponentChildren;
}

/** A message beside the board, which never covers it. Words that do not fit scroll, and its buttons stay put. */
export function Card({ title, label = title, tone, aside, actions, onClose, children }: CardProps): JSX.Element {
  return (
    <section class={`card ${tone ?? ''}`} aria-label={label}>
      <div class="card-head">
        <h2>{title}</h2>
        {aside}
        {onClose && <IconButton icon="close" label="Close" onClick={onClose} />}
      </div>
      <div class="card-body" tabIndex={0}>
        {children}
      </div>
      {actions && <div class="card-foot">{actions}</div>}
    </section>
  );
}
