import { CELL_COUNT, type Grid } from '@deduce/core/sudoku';

/** One Map holds at most 2^24 entries. */
const MAP_SIZE = 2 ** 23;

/** Remembers where each canonical form was first seen. */
export class Distinct {
  /** From a canon, two cells to a character, to its place in the order of all lines of all sources. */
  private readonly maps = [new Map<string, number>()];
  /** Each source, and the place just before its first line. */
  private readonly sources: { name: string; offset: number }[] = [];
  private lastPlace = 0;
  private readonly packed = Buffer.alloc(Math.ceil(CELL_COUNT / 2));

  /** Notes a puzzle. If an earlier one had the same canon, says where: `line 3`, or `other.txt:3`. */
  earlier(canon: Grid, name: string, line: number): string | undefined {
    let source = this.sources.at(-1);
    if (source?.name !== name || source.offset + line < this.lastPlace)
      this.sources.push((source = { name, offset: this.lastPlace }));
    this.lastPlace = source.offset + line;
    for (let at = 0; at < this.packed.length; at++) this.packed[at] = canon[2 * at] * 16 + (canon[2 * at + 1] ?? 0);
    const key = this.packed.toString('latin1');
    const place = this.maps.find((map) => map.has(key))?.get(key);
    if (place === undefined) {
      if (this.maps[0].size === MAP_SIZE) this.maps.unshift(new Map());
      this.maps[0].set(key, this.lastPlace);
      return undefined;
    }
    const first = this.sources.findLast(({ offset }) => offset < place) ?? source;
    return `${first === source ? 'line ' : `${first.name}:`}${place - first.offset}`;
  }
}
