import { boxRegions, CLASSIC, isClassic, MAX_SIZE, MIN_SIZE } from '@deduce/core/sudoku';
import { malformed, type Reading, stated } from '../../entry.ts';
import { unreadRules } from '../kinds.ts';
import type { Cells } from './signs.ts';

/**
 * Whether some cells are the labels of regions or cages, sound or not. In a grid no neighbours are alike but blanks. In
 * a map many are, and no label is far more common than a region is large.
 */
export function isMap(cells: Cells): boolean {
  const size = Math.sqrt(cells.length);
  if (!Number.isInteger(size) || size < MIN_SIZE || size > MAX_SIZE) return false;
  let [across, down] = [0, 0];
  for (let at = 1; at < cells.length; at++) {
    if (cells[at] === '.') return false;
    if (cells[at] === cells[at - 1] && at % size > 0) across++;
    if (at >= size && cells[at] === cells[at - size]) down++;
  }
  if (Math.min(across, down) < 2 || across + down < cells.length * 0.4) return false;
  const counts = new Map<string, number>();
  for (const cell of cells) if (counts.set(cell, (counts.get(cell) ?? 0) + 1).get(cell)! > size * 1.4) return false;
  const isDense = counts.size > size + 1 || across + down >= size * (size - 1) * 0.8;
  return isDense && [...counts.keys()].every((label) => /^[\da-z]{1,2}$/i.test(label));
}

function regionsOf(map: Cells): number[] {
  const labels = [...new Set(map)];
  return Array.from(map, (label) => labels.indexOf(label));
}

/** Whether a map is a program's table of the usual boxes. */
export function isBoxMap(map: Cells): boolean {
  return String(regionsOf(map)) === String(boxRegions(Math.sqrt(map.length)));
}

/** A map that has not met its puzzle yet. */
export function mapOf(map: Cells): Reading {
  return { ...malformed('a map of regions with no puzzle beside it'), map };
}

/** A puzzle whose regions are those of a map, in place of its boxes. */
export function withRegions(found: Reading, map: Cells): Reading {
  if (found.status !== 'read') return found;
  const { position, statesRules } = found;
  const { length } = position.givens;
  if (map.length !== length) return malformed(`the map of regions has ${map.length} cells, need ${length}`);
  if (new Set(map).size > position.variant.size + 1) return unreadRules('the map of cages beside it');
  const variant = { ...position.variant, regions: regionsOf(map) };
  const reading = stated({ ...position, variant: !variant.about && isClassic(variant) ? CLASSIC : variant });
  if (reading.status !== 'read') return reading;
  // A map says nothing of other rules, and settles the size and the boxes.
  const notes = found.notes?.filter((note) => !note.includes('boxes'));
  return { ...found, ...reading, statesRules, notes, unsure: undefined };
}
