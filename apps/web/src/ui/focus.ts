/** Who takes the focus when its holder goes, in order of choice. */
const HEIRS = [
  '.curtain',
  '.card .primary',
  '.field :is([aria-selected="true"], [aria-current="true"]):not([tabindex="-1"])',
  '.tools > :last-child',
];

/** Hands on the focus when a change in a game removes or hides what had it. Returns the way to stop. */
export function keepFocus(game: HTMLElement): () => void {
  let holder: Element | null = null;
  game.addEventListener('focusin', () => (holder = document.activeElement));
  const observer = new MutationObserver((changes) => {
    const { activeElement, body } = document;
    if (holder === null || (activeElement !== holder && activeElement !== body)) return;
    // Only a card hides controls. Asking for a style lays the page out, which a move must not wait for.
    const mayBeHidden = holder.closest('.dock') && changes.some(({ target }) => (target as Element).closest('.dock'));
    if (holder.isConnected && (!mayBeHidden || getComputedStyle(holder).visibility === 'visible')) return;
    for (const heir of HEIRS) {
      const element = game.querySelector<HTMLElement>(heir);
      element?.focus({ preventScroll: true });
      if (element === document.activeElement) return;
    }
  });
  observer.observe(game, { childList: true, subtree: true });
  return () => observer.disconnect();
}
