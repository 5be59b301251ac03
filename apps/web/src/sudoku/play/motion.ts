import { BLANK, type Cell, type Geometry, geometryOf, type Grid, type Position } from '@deduce/core/sudoku';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { elementOf } from '../board/element.ts';

/** A glow that spreads over some cells from one of them. */
function ripple(
  { size, rowOf, columnOf }: Geometry,
  cells: readonly Cell[],
  from: Cell,
  colour: string,
  duration: number,
): void {
  for (const cell of cells) {
    const delay = (Math.hypot(rowOf(cell) - rowOf(from), columnOf(cell) - columnOf(from)) * duration * 0.75) / size;
    const glow = (strength: number): string =>
      `inset 0 0 0 var(--cell) color-mix(in srgb, ${colour} ${strength}%, #0000)`;
    elementOf(cell)?.animate({ boxShadow: [glow(0), glow(55), glow(0)] }, { delay, duration });
  }
}

function show(geometry: Geometry, cell: Cell, grid: Grid): void {
  elementOf(cell)?.querySelector('.value')?.animate({ scale: 1.27, offset: 0 }, 140);
  if (geometry.isWon(grid)) return ripple(geometry, geometry.cells, cell, 'var(--good)', 900);
  const completed = geometry
    .housesOf(cell)
    .map((house) => geometry.houses[house])
    .filter((cells) => cells.every((each) => grid[each] !== BLANK && !geometry.isInvalid(grid, each)));
  ripple(geometry, completed.flat(), cell, 'var(--accent)', 420);
}

/** Shows a digit placed, a house completed and a win, unless the player has asked for less motion. */
export function useMotion(gameId: string, { grid, variant }: Position): void {
  const last = useRef({ gameId, grid });
  useLayoutEffect(() => {
    const before = last.current;
    last.current = { gameId, grid };
    const geometry = geometryOf(variant);
    const placed = geometry.cells.filter((cell) => grid[cell] !== BLANK && grid[cell] !== before.grid[cell]);
    const isWanted = !matchMedia('(prefers-reduced-motion: reduce)').matches;
    if (isWanted && gameId === before.gameId && placed.length === 1) show(geometry, placed[0], grid);
  }, [gameId, grid]);
}
