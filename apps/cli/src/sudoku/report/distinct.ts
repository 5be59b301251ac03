import { CLASSIC_GEOMETRY, type Grid, makeSetup, NO_REGION, type Variant } from '@deduce/core/sudoku';
import type { Outcome, Problem } from './outcome.ts';

/** One Map holds at most 2^24 entries. */
const MAP_SIZE = 2 ** 23;

/** Equal for two puzzles that differ only in their titles, the order of their rules and the numbers of their regions. */
function fingerprintOf(givens: Grid, { size, regions, rules }: Variant): string {
  const numbers = [...new Set(regions)].filter((region) => region !== NO_REGION);
  const variant = {
    size,
    regions: regions.map((region) => numbers.indexOf(region)),
    rules: rules.map((rule) =>
      rule.type === 'cage' ? { ...rule, cells: rule.cells.toSorted((a, b) => a - b) } : rule,
    ),
  };
  // An import would cost every `validate` milliseconds.
  const { createHash } = process.getBuiltinModule('node:crypto');
  return createHash('sha256').update(makeSetup({ givens, variant }).split('/').sort().join()).digest('binary');
}

/** Remembers where each puzzle was first seen: a classic one by its canon, and any other as it stands. */
export class Distinct {
  /** From a fingerprint, or a canon with two cells to a character, to its place in the order of all lines of all sources. */
  private readonly maps = [new Map<string, number>()];
  /** Each source, and the place just before its first line. */
  private readonly sources: { name: string; offset: number }[] = [];
  private lastPlace = 0;
  private readonly packed = Buffer.alloc(Math.ceil(CLASSIC_GEOMETRY.cellCount / 2));

  /** Gives the problem if a puzzle has been seen before. A new one is noted if it `counts`. */
  problems({ canon, givens, variant, isClassic, source, line }: Outcome, counts: boolean): Problem[] {
    const earlier = this.earlier(isClassic ? this.keyOf(canon!) : fingerprintOf(givens, variant), source, line, counts);
    if (earlier === undefined) return [];
    return [
      { word: 'duplicate', message: `the same as ${earlier}${isClassic ? ', up to symmetry and relabelling' : ''}` },
    ];
  }

  private keyOf(canon: Grid): string {
    for (let at = 0; at < this.packed.length; at++) this.packed[at] = canon[2 * at] * 16 + (canon[2 * at + 1] ?? 0);
    return this.packed.toString('latin1');
  }

  /** Where a key was first seen, if this is not the first time: `line 3`, or `other.txt:3`. */
  private earlier(key: string, name: string, line: number, counts: boolean): string | undefined {
    let source = this.sources.at(-1);
    if (source?.name !== name || source.offset + line < this.lastPlace)
      this.sources.push((source = { name, offset: this.lastPlace }));
    this.lastPlace = source.offset + line;
    const place = this.maps.find((map) => map.has(key))?.get(key);
    if (place === undefined) {
      if (!counts) return undefined;
      if (this.maps[0].size === MAP_SIZE) this.maps.unshift(new Map());
      this.maps[0].set(key, this.lastPlace);
      return undefined;
    }
    const first = this.sources.findLast(({ offset }) => offset < place) ?? source;
    return `${first === source ? 'line ' : `${first.name}:`}${place - first.offset}`;
  }
}
