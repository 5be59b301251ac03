import { boxRegions, CLASSIC, isClassic, MAX_SIZE, MIN_SIZE, startPosition } from '@deduce/core/sudoku';
import { malformed, puzzle, type Reading, stated } from '../../entry.ts';
import type { Cells } from './signs.ts';

/**
 * Whether some cells are the labels of regions, sound or not. In a grid no neighbours are alike but blanks. In a map
 * many are, and it has about as many labels as rows, none of them far too common.
 */
export function isRegionMap(cells: Cells): boolean {
  const size = Math.sqrt(cells.length);
  if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) return false;
  let [across, down] = [0, 0];
  for (let at = 1; at < cells.length; at++) {
    if (cells[at] === '.') return false;
    if (cells[at] === cells[at - 1] && at % size > 0) across++;
    if (at >= size && cells[at] === cells[at - size]) down++;
  }
  if (Math.min(across, down) < 2 || across + down < size * (size - 1) * 0.8) return false;
  const counts = new Map<string, number>();
  for (const cell of cells) {
    counts.set(cell, (counts.get(cell) ?? 0) + 1);
    if (counts.get(cell)! > size * 1.4) return false;
  }
  return Math.abs(counts.size - size) <= 1 && [...counts.keys()].every((label) => /^[\da-z]{1,2}$/i.test(label));
}

function regionsOf(map: Cells): number[] {
  const labels = [...new Set(map)];
  return Array.from(map, (label) => labels.indexOf(label));
}

/** Whether a map is a program's table of the usual boxes. */
export function isClassicMap(map: Cells): boolean {
  return String(regionsOf(map)) === String(boxRegions(Math.sqrt(map.length)));
}

/** A map that has not met its puzzle yet. */
export function mapOf(map: Cells): Reading {
  return { ...malformed('a map of regions with no puzzle beside it'), map };
}

/** What looked like a map, where only a grid can stand: a grid, though it is full of clashes. */
export function asGrid(reading: Reading): Reading {
  const { map } = reading;
  const isGrid = map !== undefined && /^\d{81}$/.test(Array.from(map).join(''));
  return isGrid ? puzzle(startPosition({ variant: CLASSIC, givens: Uint8Array.from(map, Number) })) : reading;
}

/** A puzzle whose regions are those of a map, in place of its boxes. */
export function withRegions(found: Reading, map: Cells): Reading {
  if (found.status !== 'read') return found;
  const { position, solution, statesRules } = found;
  const { length } = position.givens;
  if (map.length !== length) return malformed(`the map of regions has ${map.length} cells, need ${length}`);
  const variant = { ...position.variant, regions: regionsOf(map) };
  const reading = stated(
    { ...position, variant: variant.about === undefined && isClassic(variant) ? CLASSIC : variant },
    solution,
  );
  if (reading.status !== 'read') return reading;
  // A map says nothing of other rules, and leaves no doubt about boxes.
  return { ...reading, statesRules, notes: found.notes?.filter((note) => !note.includes('boxes')) };
}

/** The map of a list of regions, each the numbers of its cells from 0. */
export function mapOfLists(numbers: readonly string[]): string[] | undefined {
  const size = Math.sqrt(numbers.length);
  const map = numbers.map((_, cell) => numbers.indexOf(`${cell}`));
  return Number.isInteger(size) && !map.includes(-1) ? map.map((at) => `${Math.floor(at / size)}`) : undefined;
}
