// In text, a puzzle's solution, map and state stand apart from it. This joins them to it.
import { CLASSIC_GEOMETRY } from '@deduce/core/sudoku';
import type { Reading } from '../entry.ts';
import { isBoxMap, withRegions } from './cells/jigsaw.ts';
import { digitsIn, struckFrom } from './cells/pencilmarks.ts';
import { type Find, isWeak } from './find.ts';
import { MAX_HELD } from './limits.ts';
import { SOLUTION_NAME, SOLVED_WORD } from './names.ts';
import { builds, fits, isFull, withSolution } from './solutions.ts';

/** A puzzle with the digits or the candidates of SadMan's section, or of the next grid on Simple Sudoku's clipboard. */
function withState(own: Reading, { name = '', reading, cells = [], isFramed }: Find): Reading | undefined {
  if (own.status !== 'read' || cells.length !== 81) return undefined;
  const { position } = own;
  if (/^colou?rs$/i.test(name)) return own;
  if (/^pencilmarks$/i.test(name)) {
    const struck = struckFrom(position.grid, (cell) => digitsIn(cells[cell]) || CLASSIC_GEOMETRY.allDigits);
    return { ...own, position: { ...position, struck } };
  }
  if (reading.status !== 'read' || !(isFramed === true || /^state$/i.test(name))) return undefined;
  const { grid, struck } = reading.position;
  const isRepeat = isFramed === true && reading.isPencilmarks !== true && builds(position.givens, grid);
  return builds(grid, position.givens) && !isRepeat ? { ...own, position: { ...position, grid, struck } } : undefined;
}

export class Joiner {
  /** The last finds, which a later one may still belong to. */
  readonly held: Find[] = [];
  private readonly emit: (find: Find) => void;
  /** Whether the input is a plain list of one-line puzzles, each followed by a line of its own, or not known yet. */
  private order: 'plain' | 'paired' | undefined;
  /** Where the last solution went. */
  private lastSolved: Find | undefined;

  constructor(emit: (find: Find) => void) {
    this.emit = emit;
  }

  /** Whether a bare puzzle would go straight through. */
  isIdle(): boolean {
    return this.order === 'plain' && this.held.length === 0;
  }

  add(find: Find): void {
    const { held } = this;
    if (find.form !== 'value' && this.join(find)) {
      if (find.form === 'line') this.order = 'paired';
      return;
    }
    const last = held.at(-1);
    const isBare = find.form === 'line' && find.name === undefined;
    if (last?.reading.map !== undefined && find.reading.status === 'read') {
      find.reading = withRegions(find.reading, held.pop()!.reading.map!);
      [find.isMapped, this.order] = [true, 'paired'];
    } else if (isBare && last?.form === 'line') {
      this.order ??= 'plain';
      // A title above a list of puzzles is not the first one's own.
      if (last.line === find.line - 1 && last.label === last.name) last.label = undefined;
    }
    held.push(find);
    const isTitled = held[0].name !== undefined && !isBare;
    if (find.form === 'value' || (isBare && this.order === 'plain'))
      this.release(find.reading.map === undefined ? 0 : 1);
    else this.release(find.name !== undefined || isTitled ? MAX_HELD : 1);
    if (find.form === 'value') this.order ??= 'plain';
  }

  /** Lets all but the last few go. */
  release(kept: number = 0): void {
    while (this.held.length > kept) {
      const find = this.held.shift()!;
      if (find.reading.map === undefined || !isBoxMap(find.reading.map)) this.emit(find);
    }
  }

  private join(find: Find): boolean {
    const last = this.held.at(-1);
    if (last === undefined) return false;
    const { reading, name = '' } = find;
    const isMapOfLast = reading.map !== undefined && last.reading.status === 'read' && !last.isMapped;
    const joined = isMapOfLast ? withRegions(last.reading, reading.map!) : withState(last.reading, find);
    last.isMapped ||= isMapOfLast;
    const taker =
      joined === undefined && (isFull(reading) || SOLUTION_NAME.test(name)) ? this.takerOf(find) : undefined;
    if (joined !== undefined) last.reading = joined;
    if (taker !== undefined)
      (this.lastSolved = taker).reading = withSolution(taker.reading, reading, `the solution at line ${find.line}`);
    return (joined ?? taker) !== undefined;
  }

  /** The puzzle that a grid is the solution of: one that it fits, or, if it is called one, the next without any. */
  private takerOf({ reading, name = '', line }: Find): Find | undefined {
    const { held } = this;
    const next = held.indexOf(this.lastSolved!) + 1;
    const near = [...held.slice(-50).reverse(), ...held.slice(next, next + 50)];
    const fitting = near.find((each) => fits(reading, each.reading));
    if (fitting !== undefined) return fitting;
    const isFree = (each: Find): boolean =>
      !isWeak(each) &&
      (each.reading.status !== 'read' ||
        (each.reading.solution === undefined &&
          (!isFull(each.reading) || (SOLUTION_NAME.test(name) && each.name !== name))));
    const last = held.at(-1)!;
    const isBeside = last.line === line || (this.order === 'paired' && last.form === 'line');
    if (!SOLVED_WORD.test(name)) return isBeside && isFree(last) ? last : undefined;
    return isFree(last) && (next === 0 || next === held.length - 1) ? last : held.slice(next).find(isFree);
  }
}
