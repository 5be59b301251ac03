// What a setter has left unfinished in a draft's regions. A solver takes most of these as they stand.
import { counted } from '../words.ts';
import type { Cell } from './cell.ts';
import { Square } from './square.ts';
import { NO_REGION, regionCells, type Variant } from './variant.ts';

/** Regions that are lacking, or one that has too few or too many cells, or is in pieces. */
export interface RegionFlaw {
  type: 'missing' | 'size' | 'pieces';
  /** The region's cells, or those that are in none. */
  cells: Cell[];
  /** `the region at r1c1 is in 2 pieces`. */
  message: string;
}

function countPieces(cells: readonly Cell[], square: Square): number {
  const left = new Set(cells);
  let count = 0;
  for (const first of left) {
    count++;
    const piece = [first];
    for (const cell of piece) piece.push(...square.beside(cell).filter((other) => left.delete(other)));
  }
  return count;
}

/** None for a grid with no regions at all, which is a Latin square. */
export function regionFlaws(variant: Variant): RegionFlaw[] {
  const { size, regions } = variant;
  const square = new Square(size);
  const drawn = regionCells(variant).filter(({ length }) => length > 0);
  const flaws: RegionFlaw[] = [];
  if (drawn.length > 0 && drawn.length < size) {
    const cells = square.cells.filter((cell) => regions[cell] === NO_REGION);
    const lacking = size - drawn.length;
    flaws.push({
      type: 'missing',
      cells,
      message: `${lacking} of the ${size} regions ${lacking === 1 ? 'is' : 'are'} missing`,
    });
  }
  for (const cells of drawn) {
    const [name, pieces] = [`the region at ${square.cellName(cells[0])}`, countPieces(cells, square)];
    if (cells.length !== size)
      flaws.push({ type: 'size', cells, message: `${name} has ${counted(cells.length, 'cell')}, and needs ${size}` });
    if (pieces > 1) flaws.push({ type: 'pieces', cells, message: `${name} is in ${pieces} pieces` });
  }
  return flaws;
}
