import type { ComponentChildren, JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { choosing } from './Panel.tsx';

interface RowProps {
  /** Goes before its words: a step's number, or a count. */
  number?: string;
  /** Goes after them. */
  rating?: string;
  isCurrent?: boolean;
  onClick: () => void;
  children: ComponentChildren;
}

/** A step or a technique in a list. The current one keeps in view. */
export function Row({ number, rating, isCurrent, onClick, children }: RowProps): JSX.Element {
  const ref = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (isCurrent !== true) return;
    ref.current?.scrollIntoView({ block: 'nearest' });
    if (ref.current?.closest('.rows')?.contains(document.activeElement)) ref.current.focus();
  }, [isCurrent]);
  return (
    <li>
      <button ref={ref} type="button" class="plain" aria-current={isCurrent} onClick={choosing(onClick)}>
        {number !== undefined && <span class="number">{number}</span>} <span class="spacer">{children}</span>{' '}
        <span class="muted">{rating}</span>
      </button>
    </li>
  );
}
