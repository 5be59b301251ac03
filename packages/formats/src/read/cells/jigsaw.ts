import { NO_REGION, Square } from '@deduce/core/sudoku';
import { type Found, malformed, type Reading, stated } from '../../entry.ts';
import { patchesOf } from '../../partition.ts';
import type { Cells } from './signs.ts';

/**
 * Whether some cells are the labels of regions, sound or not. In a filled grid no neighbours are alike, and in a map
 * most are, with about as many labels as rows and none far too common.
 */
export function isRegionMap(cells: Cells): boolean {
  const size = Math.sqrt(cells.length);
  const counts = new Map<string, number>();
  if (!Number.isInteger(size) || size < 4 || size > 16) return false;
  for (const cell of cells) {
    const count = (counts.get(cell) ?? 0) + 1;
    if (count > size + 3 || !/^(?:\d\d?|[a-z])$/i.test(cell)) return false;
    counts.set(cell, count);
  }
  return counts.size <= size + 2 && new Set(patchesOf(new Square(size), cells)).size <= size * (size > 4 ? 2 : 1.5);
}

/** A puzzle whose regions are those of a map, in place of its boxes. */
export function withRegions(found: Found, map: Cells): Reading {
  const { position, solution } = found;
  const { length } = position.givens;
  if (map.length !== length) return malformed(`the map of regions has ${map.length} cells, need ${length}`);
  const labels = [...new Set(map)];
  const regions = Array.from(map, (label) => (label === '' ? NO_REGION : labels.indexOf(label)));
  const variant = { size: Math.sqrt(length), rules: [], ...position.variant, regions };
  const reading = stated({ ...position, variant }, solution);
  if (reading.status !== 'read') return reading;
  // A map says nothing of other rules, and leaves no doubt about boxes.
  return { ...reading, statesRules: false, notes: found.notes?.filter((note) => !note.includes('boxes')) };
}
