import { signal } from '@preact/signals';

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

addEventListener('hashchange', () => {
  route.value = readRoute();
});

/** Goes to an address such as `#/sudoku`. With `replace`, the Back button skips the present one. */
export function navigate(hash: string, { replace = false }: { replace?: boolean } = {}): void {
  if (location.hash === hash) return;
  history[replace ? 'replaceState' : 'pushState'](null, '', hash);
  route.value = readRoute();
}

/** The app's own address, for links to share. */
export function baseUrl(): string {
  return location.origin + location.pathname;
}
