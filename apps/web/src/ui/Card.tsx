import type { ComponentChildren, JSX } from 'preact';
import { Icon } from './Icon.tsx';

interface CardProps {
  title: string;
  tone?: 'problem' | 'success';
  onClose?: () => void;
  children: ComponentChildren;
}

/** A message beside the board, which never covers it. */
export function Card({ title, tone, onClose, children }: CardProps): JSX.Element {
  return (
    <section class={`card ${tone ?? ''}`} aria-label={title}>
      <div class="titled">
        <h2>{title}</h2>
        {onClose && (
          <button type="button" class="plain" aria-label="Close" onClick={onClose}>
            <Icon name="close" />
          </button>
        )}
      </div>
      {children}
    </section>
  );
}
