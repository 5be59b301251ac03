import { signal } from '@preact/signals';

/** Which of the app's own dialogs is open. Any page may open one. */
export const appDialog = signal<'menu' | 'settings'>();

export function closeAppDialog(): void {
  appDialog.value = undefined;
}

/** How many dialogs are open, of any page. */
export const openDialogs = signal(0);
