import './shell.css';
import type { ComponentType, JSX } from 'preact';
import { useEffect, useLayoutEffect } from 'preact/hooks';
import { SudokuPage } from '../sudoku/play/SudokuPage.tsx';
import { hasDock } from '../ui/Game.tsx';
import { Toast, withdrawOffer } from '../ui/Toast.tsx';
import { Warnings } from '../ui/Warnings.tsx';
import { Header } from './Header.tsx';
import { lazy } from '../frame/lazy.tsx';
import { announcement } from '../frame/messages.ts';
import { route } from '../frame/route.ts';

interface Page {
  title: string;
  Content: ComponentType;
}

const PAGES = new Map<string, Page>([
  ['/sudoku', { title: 'Sudoku', Content: SudokuPage }],
  [
    '/sudoku/edit',
    {
      title: 'Create a puzzle',
      Content: lazy(async () => (await import('../sudoku/editor/EditorPage.tsx')).EditorPage),
    },
  ],
  [
    '/sudoku/photo',
    { title: 'From a photo', Content: lazy(async () => (await import('../sudoku/photo/PhotoPage.tsx')).PhotoPage) },
  ],
  [
    '/analyse',
    { title: 'Analyse', Content: lazy(async () => (await import('../sudoku/analyse/AnalysePage.tsx')).AnalysePage) },
  ],
  [
    '/drill',
    { title: 'Practise', Content: lazy(async () => (await import('../sudoku/drill/DrillPage.tsx')).DrillPage) },
  ],
  ['/learn', { title: 'Learn', Content: lazy(async () => (await import('../sudoku/learn/LearnPage.tsx')).LearnPage) }],
  [
    '/mastermind',
    {
      title: 'Mastermind',
      Content: lazy(async () => (await import('../mastermind/MastermindPage.tsx')).MastermindPage),
    },
  ],
  ['/daily', { title: 'Daily', Content: lazy(async () => (await import('../daily/DailyPage.tsx')).DailyPage) }],
  [
    '/collections',
    {
      title: 'Collections',
      Content: lazy(async () => (await import('../collections/CollectionsPage.tsx')).CollectionsPage),
    },
  ],
  ['/print', { title: 'Print', Content: lazy(async () => (await import('../print/PrintPage.tsx')).PrintPage) }],
  ['/bench', { title: 'Benchmark', Content: lazy(async () => (await import('../bench/BenchPage.tsx')).BenchPage) }],
  ['/games', { title: 'Your games', Content: lazy(async () => (await import('../games/GamesPage.tsx')).GamesPage) }],
]);

function NotFound(): JSX.Element {
  return (
    <div class="page">
      <h1>No such page</h1>
      <p>
        Deduce has no page at <code>#{route.value.path}</code>. <a href="#/sudoku">Play Sudoku</a> instead.
      </p>
    </div>
  );
}

export function App(): JSX.Element {
  const { title, Content } = PAGES.get(route.value.path) ?? { title: 'No such page', Content: NotFound };
  useEffect(() => {
    document.title = `${title} · Deduce`;
    scrollTo(0, 0);
  }, [title]);
  // An offer goes with its page, and before any that the page makes as it is left.
  useLayoutEffect(() => withdrawOffer, [title]);
  return (
    <>
      <Header />
      <main>
        {!hasDock.value && <Warnings />}
        <Content />
        <Toast />
        <div class="unseen" role="status" aria-live="polite" aria-atomic="true">
          {announcement}
        </div>
      </main>
    </>
  );
}
