import { MAX_UNPACKED } from '../../fpuzzles/packing.ts';

/** Keeps the last text of some brackets, so that a record can be read again whole, as f-puzzles' JSON must be. */
export class Source {
  private pieces: string[] = [];
  /** Where the first piece kept and the last one start, counted from the start of the input. */
  private start = 0;
  private last = 0;
  private end = 0;

  /** Takes a line or a piece of one, in which `placeOf` then counts. */
  add(text: string): void {
    this.pieces.push(text);
    this.last = this.end;
    this.end += text.length;
    if (this.last - this.start < 2 * MAX_UNPACKED) return;
    const kept = this.pieces.join('').slice(-MAX_UNPACKED - text.length);
    this.pieces = [kept];
    this.start = this.end - kept.length;
  }

  clear(): void {
    this.pieces.length = 0;
    this.start = this.last = this.end;
  }

  placeOf(index: number): number {
    return this.last + index;
  }

  /** The text between two places, unless it is too long to have been kept. */
  between(from: number, to: number): string | undefined {
    if (from < this.start) return undefined;
    let [first, start] = [this.pieces.length, this.end];
    while (start > from) start -= this.pieces[--first].length;
    const text = first === this.pieces.length - 1 ? this.pieces[first] : this.pieces.slice(first).join('');
    return text.slice(from - start, to - start);
  }
}
