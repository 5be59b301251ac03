import { signal } from '@preact/signals';

/** What the one live region says. */
export const announcement = signal('');

/** Has a screen reader say `text`. */
export function announce(text: string): void {
  // A live region speaks only when it changes, so the same words get a space after them.
  announcement.value = announcement.peek() === text ? `${text}\u00a0` : text;
}

/** Problems on show until the player dismisses them. */
export const warnings = signal<readonly string[]>([]);

/** Shows a problem: in the dock of a game, or above any other page. */
export function warn(text: string): void {
  if (!warnings.peek().includes(text)) warnings.value = [...warnings.peek(), text];
}

export function dismissWarnings(): void {
  warnings.value = [];
}

/** Starts work that nothing waits for. If it fails, the player is told. */
export function attempt(work: Promise<unknown>): void {
  work.catch((error: unknown) => {
    const cancelled = error instanceof DOMException && error.name === 'AbortError';
    if (!cancelled) warn(`That did not work: ${error instanceof Error ? error.message : String(error)}`);
  });
}
