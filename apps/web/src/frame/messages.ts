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

const lasting = new Set<string>();

/** Shows a problem: in the dock of a game, or above any other page. Unless it `isLasting`, it goes with that puzzle or page. */
export function warn(text: string, { isLasting = false }: { isLasting?: boolean } = {}): void {
  if (isLasting) lasting.add(text);
  if (!warnings.peek().includes(text)) warnings.value = [...warnings.peek(), text];
}

/** For when the puzzle or the page gives way to another. */
export function dropPassingWarnings(): void {
  warnings.value = warnings.peek().filter((text) => lasting.has(text));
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
