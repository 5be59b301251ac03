const USUAL_BLANK = /^(?:[.0xX*_-]|null|None|nil|)$/;

/** Cells as text: one to a character, or one to a string. */
export type Cells = string | readonly string[];

/** What some cells are made of. */
export interface Census {
  /** From 1 to 9, in order. */
  digits: number[];
  /** The commonest other sign, which a grid would use for its blank, and how often it stands. */
  blank: string | undefined;
  blanks: number;
  /** How many cells are neither. */
  strays: number;
}

export function isDigit(cell: string): boolean {
  return cell.length === 1 && cell >= '1' && cell <= '9';
}

export function isUsualBlank(cell: string): boolean {
  return cell === '.' || cell === '0' || USUAL_BLANK.test(cell);
}

export function censusOf(cells: Cells): Census {
  const digits: number[] = [];
  const counts = new Map<string, number>();
  let [blank, blanks]: [string | undefined, number] = [undefined, 0];
  for (const cell of cells) {
    if (isDigit(cell)) digits.push(cell.charCodeAt(0) - 0x30);
    else {
      const count = (counts.get(cell) ?? 0) + 1;
      counts.set(cell, count);
      if (count > blanks && !/^[1-9]|^0./.test(cell)) [blank, blanks] = [cell, count];
    }
  }
  return { digits, blank, blanks, strays: cells.length - digits.length - blanks };
}

/** The sign that some cells use for a blank, if it is none of the usual ones: `?`, `+`, `-1`, `NaN`. */
export function ownBlank(cells: Cells): string | undefined {
  const { blank, blanks, strays } = censusOf(cells);
  // One odd sign in a full grid is a slip, and so is one among the blanks.
  return blank !== undefined && !isUsualBlank(blank) && blanks >= 2 && strays * 4 < blanks ? blank : undefined;
}

/** The share of some cells that are digits or blanks. */
export function cellShare(cells: Cells): number {
  let count = 0;
  for (const cell of cells) if (isDigit(cell) || isUsualBlank(cell)) count++;
  if (count === cells.length || ownBlank(cells) === undefined) return count / cells.length;
  return 1 - censusOf(cells).strays / cells.length;
}
