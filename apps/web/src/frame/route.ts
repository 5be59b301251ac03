import { signal } from '@preact/signals';
import { dropPassingWarnings } from './messages.ts';

/** The part of the address after `#`: `#/sudoku?p=...` has the path `/sudoku`. */
export interface Route {
  path: string;
  query: URLSearchParams;
}

function readRoute(): Route {
  const [path, ...query] = location.hash.slice(1).split('?');
  return { path: path.replace(/\/+$/, '') || '/sudoku', query: new URLSearchParams(query.join('?')) };
}

export const route = signal(readRoute());

/** The address of the page before this one, if it was in this visit. */
export const cameFrom: { hash?: string } = {};

let followed = location.hash;

function follow(): void {
  if (location.hash === followed) return;
  if (readRoute().path !== route.peek().path) {
    cameFrom.hash = followed;
    dropPassingWarnings();
  }
  followed = location.hash;
  route.value = readRoute();
}

// `hashchange` comes a while after the address has changed. A page that wrote its address meanwhile would spoil another's.
for (const type of ['popstate', 'hashchange']) addEventListener(type, follow);

/**
 * A dialog adds an entry to the history, so that Back closes it. Closing it in another way leaves that entry, because
 * `history.back()` would race whatever comes next. The next dialog or page takes its place, and Back passes over it.
 */
const [OVER, UNDER] = ['dialog', 'under a dialog'];
let wasOver = history.state === OVER;
let closeDialog: (() => void) | undefined;

addEventListener('popstate', () => {
  if (closeDialog !== undefined) closeDialog();
  else if (wasOver && history.state === UNDER) history.back();
  wasOver = history.state === OVER;
});

/** Has Back call `close`, and stay on the page. Returns the way to stop. */
export function catchBack(close: () => void): () => void {
  if (!wasOver) {
    history.replaceState(UNDER, '');
    history.pushState(OVER, '');
  }
  wasOver = true;
  closeDialog = close;
  return () => {
    if (closeDialog === close) closeDialog = undefined;
  };
}

/** Goes to an address such as `#/sudoku`. With `replace`, the Back button skips the present one. */
export function navigate(hash: string, { replace = false }: { replace?: boolean } = {}): void {
  if (location.hash === hash) return;
  history[replace || wasOver ? 'replaceState' : 'pushState'](null, '', hash);
  wasOver = false;
  follow();
}

/** The app's own address, for links to share. */
export function baseUrl(): string {
  return location.origin + location.pathname;
}
