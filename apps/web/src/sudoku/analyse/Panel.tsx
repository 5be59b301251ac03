import { signal } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { Card } from '../../ui/Card.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { isRoomy } from '../../ui/roomy.ts';

/** What is open beside the path, or over it. */
export const panel = signal<'summary' | 'path' | 'options' | 'proof' | 'open'>();

export function closePanel(): void {
  panel.value = undefined;
}

/** Acts on a choice from a list. A sheet closes, to show the board. */
export function choosing(act: () => void): () => void {
  return () => {
    if (!isRoomy.value) closePanel();
    act();
  };
}

/** A list that stays beside the board where there is room, and is a sheet where there is not. */
export function Panel({ title, children }: { title: string; children: ComponentChildren }): JSX.Element {
  return isRoomy.value ? (
    <Card title={title}>{children}</Card>
  ) : (
    <Dialog title={title} onClose={closePanel}>
      {children}
    </Dialog>
  );
}
