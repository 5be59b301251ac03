import { effect } from '@preact/signals';
import { settings } from '../storage/settings.ts';

/** Keeps the page, and the browser's own bar, in the look that the settings ask for. */
export function followTheme(): void {
  effect(() => {
    const { theme, lightGivens } = settings.value;
    document.documentElement.dataset.theme = theme;
    document.documentElement.classList.toggle('light-givens', lightGivens);
    for (const bar of document.querySelectorAll<HTMLMetaElement>('meta[name="theme-color"]')) {
      const own = bar.dataset.theme;
      bar.media = theme === 'system' ? `(prefers-color-scheme: ${own})` : theme === own ? 'all' : 'not all';
    }
  });
}
