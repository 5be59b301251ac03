// ISS's own files have one puzzle, with an item on each line. A list of puzzles has a whole one on each.
import type { Line } from '../draft.ts';
import { checkLength } from '../limits.ts';
import { ISS_START } from '../notations/iss.ts';

const START = new RegExp(String.raw`^\s*(?:${ISS_START.source}|\.[A-Z][a-z]+(?:[A-Z][a-z]+)+\s*$)`);
/** A puzzle has each of these once: its shape, and a list of several givens. */
const ONCE = [/\.Shape~/, /\.(?:~[^.~]{1,60}){4}/];

/** Joins the lines of one puzzle. Two lines belong together if either is a single item, and they repeat nothing of `ONCE`. */
export class IssLines {
  private readonly emit: (line: Line) => void;
  private held: Line | undefined;
  private seen: RegExp[] = [];
  private endsInOneItem = false;

  constructor(emit: (line: Line) => void) {
    this.emit = emit;
  }

  get isOpen(): boolean {
    return this.held !== undefined;
  }

  /** Returns whether it has taken the line. A blank line or a comment ends no file of items. */
  take(text: string, line: number, isComment: boolean): boolean {
    if (!START.test(text) || /[^\w\s.~=+-]|\s[^\s.~]/.test(text)) {
      const isWithin = this.isOpen && this.endsInOneItem && (isComment || text.trim() === '');
      if (!isWithin) this.flush();
      return isWithin;
    }
    const items = text.replace(/\s/g, '');
    const isOneItem = items.lastIndexOf('.') === 0;
    const own = ONCE.filter((pattern) => pattern.test(items));
    if (!(isOneItem || this.endsInOneItem) || own.some((pattern) => this.seen.includes(pattern))) this.flush();
    this.held ??= { text: '', line };
    this.held.text += items;
    checkLength(this.held.text.length, 'a puzzle in ISS’s notation');
    this.seen.push(...own);
    this.endsInOneItem = isOneItem;
    return true;
  }

  flush(): void {
    const { held } = this;
    if (held === undefined) return;
    [this.held, this.seen, this.endsInOneItem] = [undefined, [], false];
    this.emit(held);
  }
}
