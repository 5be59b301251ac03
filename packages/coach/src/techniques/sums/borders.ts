// Where the cages cross the border of each area.
import type { Cell } from '@deduce/core/sudoku';
import type { Tables } from '../../board/tables.ts';
import { type Area, areasOf } from './areas.ts';

export interface Border {
  area: Area;
  /** The indexes of the cages that lie wholly in the area, and of those that cross its border. */
  within: number[];
  crossing: number[];
  /** For each crossing cage, its cells in the area: bit `i` is the cage's cell `i`. */
  insides: number[];
  uncaged: Cell[];
}

const NO_CAGE = -1;

function makeBorders(tables: Tables): Border[] {
  const { cages } = tables;
  const cageAt = new Int16Array(tables.geometry.cells.length).fill(NO_CAGE);
  const bitAt = new Uint16Array(tables.geometry.cells.length);
  cages.forEach(({ cells }, index) => {
    if (cells.some((cell) => cageAt[cell] !== NO_CAGE)) return;
    cells.forEach((cell, at) => {
      cageAt[cell] = index;
      bitAt[cell] = 1 << at;
    });
  });
  const inside = new Uint16Array(cages.length);
  return areasOf(tables).map((area) => {
    const border: Border = { area, within: [], crossing: [], insides: [], uncaged: [] };
    for (const cell of area.cells) {
      if (cageAt[cell] === NO_CAGE) border.uncaged.push(cell);
      else inside[cageAt[cell]] |= bitAt[cell];
    }
    for (let index = 0; index < cages.length; index++) {
      if (inside[index] === (1 << cages[index].cells.length) - 1) border.within.push(index);
      else if (inside[index] !== 0) {
        border.crossing.push(index);
        border.insides.push(inside[index]);
      }
      inside[index] = 0;
    }
    return border;
  });
}

const known = new WeakMap<Tables, Border[]>();

/** The border of each area. A cage that overlaps an earlier one is left out. */
export function bordersOf(tables: Tables): Border[] {
  const borders = known.get(tables) ?? (tables.cages.length === 0 ? [] : makeBorders(tables));
  known.set(tables, borders);
  return borders;
}
