// In text, a puzzle's solution, map and state stand apart from it. This joins them to it.
import { CLASSIC_GEOMETRY, ruleWords } from '@deduce/core/sudoku';
import { malformed, type Puzzle, type Reading } from '../entry.ts';
import { isBoxMap, withRegions } from './cells/jigsaw.ts';
import { digitsIn, struckFrom } from './cells/pencilmarks.ts';
import { type Draft, isWeak } from './draft.ts';
import { MAX_HELD } from './limits.ts';
import { SOLUTION_NAME, SOLVED_WORD } from './names.ts';
import { builds, fits, isFull, withSolution } from './solutions.ts';

/** A puzzle with the digits or the candidates of SadMan's section, or of the next grid on Simple Sudoku's clipboard. */
function withState(own: Reading, { name = '', reading, drawing }: Draft): Reading | undefined {
  const { cells = [], isFramed = false } = drawing ?? {};
  if (own.status !== 'read' || cells.length !== 81) return undefined;
  const { position } = own;
  if (/^colou?rs$/i.test(name)) return own;
  if (/^pencilmarks$/i.test(name)) {
    const struck = struckFrom(position.grid, (cell) => digitsIn(cells[cell]) || CLASSIC_GEOMETRY.allDigits);
    return { ...own, position: { ...position, struck } };
  }
  if (reading.status !== 'read' || !(isFramed || /^state$/i.test(name))) return undefined;
  const { grid, struck } = reading.position;
  const isRepeat = isFramed && reading.isPencilmarks !== true && builds(position.givens, grid);
  return builds(grid, position.givens) && !isRepeat ? { ...own, position: { ...position, grid, struck } } : undefined;
}

function isJigsaw({ position }: Puzzle): boolean {
  return ruleWords(position.variant).includes('jigsaw');
}

export class Joiner {
  /** The last drafts, which a later one may still belong to. */
  readonly held: Draft[] = [];
  private readonly emit: (draft: Draft) => void;
  /** Whether the input is a plain list of one-line puzzles, each followed by a line of its own, or not known yet. */
  private order: 'plain' | 'paired' | undefined;
  /** Where the last solution went. */
  private lastSolved: Draft | undefined;

  constructor(emit: (draft: Draft) => void) {
    this.emit = emit;
  }

  /** Whether a bare puzzle would go straight through. */
  isIdle(): boolean {
    return this.order === 'plain' && this.held.length === 0;
  }

  add(draft: Draft): void {
    const { held } = this;
    if (draft.form !== 'value' && this.join(draft)) {
      if (draft.form === 'line') this.order = 'paired';
      return;
    }
    const last = held.at(-1);
    // Our line without givens looks whole where it was wrapped, and only the piece below it shows that it is not.
    const isPiece = draft.reading.status === 'malformed' && draft.reading.hasGivens === undefined;
    if (isPiece && last?.reading.status === 'read' && last.reading.hasGivens === false && draft.line - last.line <= 1)
      last.reading = malformed('this line has no givens, and seems to go on below; join the two lines');
    const isBare = draft.form === 'line' && draft.name === undefined;
    if (last?.reading.map !== undefined && draft.reading.status === 'read') {
      draft.reading = withRegions(draft.reading, held.pop()!.reading.map!);
      this.order = 'paired';
    } else if (isBare && last?.form === 'line') {
      this.order ??= 'plain';
      // A title above a list of puzzles is not the first one's own.
      if (last.line === draft.line - 1 && last.label === last.name) last.label = undefined;
    }
    held.push(draft);
    const isTitled = held[0].name !== undefined && !isBare;
    if (draft.form === 'value' || (isBare && this.order === 'plain'))
      this.release(draft.reading.map === undefined && draft.reading.hasGivens !== false ? 0 : 1);
    else this.release(draft.name !== undefined || isTitled ? MAX_HELD : 1);
    if (draft.form === 'value') this.order ??= 'plain';
  }

  /** Lets all but the last few go. */
  release(kept: number = 0): void {
    while (this.held.length > kept) {
      const draft = this.held.shift()!;
      if (draft.reading.map === undefined || !isBoxMap(draft.reading.map)) this.emit(draft);
    }
  }

  private join(draft: Draft): boolean {
    const last = this.held.at(-1);
    if (last === undefined) return false;
    const { reading, name = '' } = draft;
    const isMapOfLast = reading.map !== undefined && last.reading.status === 'read' && !isJigsaw(last.reading);
    const joined = isMapOfLast ? withRegions(last.reading, reading.map!) : withState(last.reading, draft);
    const taker =
      joined === undefined && (isFull(reading) || SOLUTION_NAME.test(name)) ? this.takerOf(draft) : undefined;
    if (joined !== undefined) last.reading = joined;
    if (taker !== undefined)
      (this.lastSolved = taker).reading = withSolution(taker.reading, reading, `the solution at line ${draft.line}`);
    return (joined ?? taker) !== undefined;
  }

  /** The puzzle that a grid is the solution of: one that it fits, or, if it is called one, the next without any. */
  private takerOf({ reading, name = '', line }: Draft): Draft | undefined {
    const { held } = this;
    const next = held.indexOf(this.lastSolved!) + 1;
    const near = [...held.slice(-50).reverse(), ...held.slice(next, next + 50)];
    const fitting = near.find((each) => fits(reading, each.reading));
    // A list of solutions that repeats one has left another out.
    const isRepeat = fitting === this.lastSolved && SOLUTION_NAME.test(name) && next < held.length;
    if (fitting !== undefined && !isRepeat) return fitting;
    const isFree = (each: Draft): boolean =>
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
