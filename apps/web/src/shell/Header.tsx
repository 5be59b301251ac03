import { useSignal } from '@preact/signals';
import type { JSX } from 'preact';
import { Dialog } from '../ui/Dialog.tsx';
import { Icon } from '../ui/Icon.tsx';
import { route } from '../frame/route.ts';

const GAMES = [
  ['/sudoku', 'Sudoku'],
  ['/mastermind', 'Mastermind'],
];

const OTHER_PAGES = [
  ['/learn', 'Learn', 'Every Sudoku technique, on a live example'],
  ['/games', 'Your games', 'Saved games, statistics and backups'],
  ['/bench', 'Benchmark', 'How fast the engine runs in this browser'],
];

function PageLink({ path, name, wide }: { path: string; name: string; wide?: boolean }): JSX.Element {
  return (
    <a href={`#${path}`} class={wide ? 'wide-only' : undefined} aria-current={route.value.path === path && 'page'}>
      {name}
    </a>
  );
}

export function Header(): JSX.Element {
  const menuOpen = useSignal(false);
  const close = (): void => {
    menuOpen.value = false;
  };
  return (
    <header class="masthead">
      <span class="brand">Deduce</span>
      <nav aria-label="Pages">
        {GAMES.map(([path, name]) => (
          <PageLink key={path} path={path} name={name} />
        ))}
        <span class="spacer" />
        {OTHER_PAGES.map(([path, name]) => (
          <PageLink key={path} path={path} name={name} wide />
        ))}
        <button
          type="button"
          class="plain narrow-only"
          aria-label="Other pages"
          onClick={() => (menuOpen.value = true)}
        >
          <Icon name="menu" />
        </button>
      </nav>
      {menuOpen.value && (
        <Dialog title="Other pages" onClose={close}>
          <div class="choices">
            {OTHER_PAGES.map(([path, name, about]) => (
              <a key={path} class="button choice" href={`#${path}`} onClick={close}>
                {name} <small>{about}</small>
              </a>
            ))}
          </div>
        </Dialog>
      )}
    </header>
  );
}
