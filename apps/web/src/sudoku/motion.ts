import {
  BLANK,
  type Cell,
  CELLS,
  columnOf,
  type Grid,
  HOUSES,
  housesOf,
  isInvalid,
  isWon,
  rowOf,
} from '@deduce/core/sudoku';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { elementOf } from './board/element.ts';

/** A glow that spreads over some cells from one of them. */
function ripple(cells: readonly Cell[], from: Cell, colour: string, duration: number): void {
  for (const cell of cells) {
    const delay = (Math.hypot(rowOf(cell) - rowOf(from), columnOf(cell) - columnOf(from)) * duration) / 12;
    const glow = (strength: number): string => `inset 0 0 0 9cqw color-mix(in srgb, ${colour} ${strength}%, #0000)`;
    elementOf(cell)?.animate({ boxShadow: [glow(0), glow(55), glow(0)] }, { delay, duration });
  }
}

function show(cell: Cell, grid: Grid): void {
  elementOf(cell)?.animate({ fontSize: 'calc(var(--cell) * 0.76)', offset: 0 }, 140);
  if (isWon(grid)) return ripple(CELLS, cell, 'var(--good)', 900);
  const completed = housesOf(cell)
    .map((house) => HOUSES[house])
    .filter((cells) => cells.every((each) => grid[each] !== BLANK && !isInvalid(grid, each)));
  ripple(completed.flat(), cell, 'var(--accent)', 420);
}

/** Shows a digit placed, a house completed and a win, unless the player has asked for less motion. */
export function useMotion(gameId: string, grid: Grid): void {
  const last = useRef({ gameId, grid });
  useLayoutEffect(() => {
    const before = last.current;
    last.current = { gameId, grid };
    const placed = CELLS.filter((cell) => grid[cell] !== BLANK && grid[cell] !== before.grid[cell]);
    const isWanted = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (isWanted && gameId === before.gameId && placed.length === 1) show(placed[0], grid);
  }, [gameId, grid]);
}
