import { CELL_COUNT } from '@deduce/core/sudoku';
import { malformed } from '../entry.ts';
import type { Find } from './find.ts';
import { MAX_HELD } from './limits.ts';

function sizeOf({ reading }: Find): number | undefined {
  return reading.status === 'read' ? Math.sqrt(reading.position.givens.length) : undefined;
}

/** Whether the words above a grid or beside it give its size, as in "Easy 4x4". */
function isAnnounced({ name, label }: Find, size: number): boolean {
  return new RegExp(String.raw`(?<!\d)${size} ?(?:[x×]|by) ?${size}(?!\d)`, 'i').test(`${name} ${label}`);
}

/**
 * Settles the grids of other sizes that only their company can tell: from a piece of a 9x9 puzzle, and from a table of
 * small numbers. They wait for the next find that is beyond doubt. One of their own size bears them out.
 */
export class Doubts {
  private readonly emit: (find: Find) => void;
  private held: Find[] = [];
  private readonly sizes = new Set<number>();
  /** Whether the input has a 9x9 puzzle, or something damaged. */
  private hasClassic = false;

  constructor(emit: (find: Find) => void) {
    this.emit = emit;
  }

  /** Whether a 9x9 puzzle would change nothing. */
  isIdle(): boolean {
    return this.held.length === 0 && this.hasClassic;
  }

  take(find: Find): void {
    const { doubt, status } = find.reading;
    if (doubt !== undefined) {
      if (doubt.kind !== 'unlike' && isAnnounced(find, doubt.size)) this.sizes.add(doubt.size);
      if (this.held.push(find) >= MAX_HELD || this.sizes.has(doubt.size)) this.settle();
      return;
    }
    const size = sizeOf(find);
    if (size === 9 || status === 'malformed') this.hasClassic = true;
    else if (size !== undefined) this.sizes.add(size);
    this.settle();
    this.emit(find);
  }

  settle(): void {
    if (this.held.length === 0) return;
    const held = this.held.splice(0);
    for (const { reading } of this.hasClassic ? [] : held)
      if (reading.doubt?.kind === 'either') this.sizes.add(reading.doubt.size);
    for (const find of held) {
      const { size, kind } = find.reading.doubt!;
      const name = `${size}x${size}`;
      const message = `${size * size} cells, need ${CELL_COUNT}; if it is a ${name} puzzle, put "${name}" in a title above it`;
      if (this.sizes.has(size)) this.emit(find);
      else if (kind !== 'unlike') this.emit({ ...find, reading: malformed(message) });
    }
  }
}
