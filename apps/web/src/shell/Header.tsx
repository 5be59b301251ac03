import type { JSX } from 'preact';
import { lazy } from '../frame/lazy.tsx';
import { appDialog } from '../frame/menu.ts';
import { route } from '../frame/route.ts';
import { Icon } from '../ui/Icon.tsx';
import { IconButton } from '../ui/IconButton.tsx';

const Menu = lazy(async () => (await import('./Menu.tsx')).Menu);

const GAMES = [
  ['/sudoku', 'Sudoku'],
  ['/mastermind', 'Mastermind'],
];

/** The pages that a wide header has room for. The menu has them all. */
const NEAR_PAGES = [
  ['/daily', 'Daily'],
  ['/learn', 'Learn'],
  ['/analyse', 'Analyse'],
  ['/games', 'Your games'],
];

function linkTo([path, name]: string[]): JSX.Element {
  return (
    <a key={path} href={`#${path}`} aria-current={route.value.path === path && 'page'}>
      {name}
    </a>
  );
}

export function Header(): JSX.Element {
  return (
    <>
      <header class="masthead">
        <span class="brand">Deduce</span>
        <nav aria-label="Pages">
          <div class="segmented">{GAMES.map(linkTo)}</div>
          {NEAR_PAGES.map(linkTo)}
          <a class="button plain to-daily" href="#/daily" title="Daily" aria-label="Daily">
            <Icon name="calendar" />
          </a>
          <IconButton icon="menu" label="Menu" onClick={() => (appDialog.value = 'menu')} />
        </nav>
      </header>
      {appDialog.value && <Menu />}
    </>
  );
}
