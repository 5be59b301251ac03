const BLANK = /^(?:[.0xX*_-]|null|None|nil|)$/;
/** A number of 40 to 81 digits as a spreadsheet shows it. */
export const ROUNDED = /^\d(?:[.,]\d+)?E\+?(?:[4-7]\d|80)$/i;

/** What a spreadsheet or a program writes in the place of a value that it lacks. */
export const NO_VALUE = /^(?:NaN|nan|null|NULL|None|nil|undefined|<?NA>?|#?N\/A|\\N|""|#[A-Z/0]{3,6}[!?])$/;

/** Cells as text: one to a character, or one to a string. */
export type Cells = string | readonly string[];

export function isDigit(cell: string): boolean {
  return cell.length === 1 && cell >= '1' && cell <= '9';
}

/** Whether a cell is one of the blanks that any grid may mix. */
export function isBlank(cell: string): boolean {
  return cell === '.' || cell === '0' || BLANK.test(cell);
}

export function countOf(cells: Cells, test: (cell: string) => boolean): number {
  let count = 0;
  for (const cell of cells) if (test(cell)) count++;
  return count;
}

/** One field or item as a cell: `5.0`, `5.`, `05`, `0x5` and `5u8` are 5. */
export function cellIn(field: string): string {
  if (field.length === 1) return field === ' ' ? '' : field;
  return field.trim().replace(/^(?:0x0?|0)?(\d\d?|-1)(?:[.,]0*)?(?:[eE]\+00)?(?:_?[uif]\d{0,2}|L)?$/, '$1');
}

/** The sign that some cells use for a blank, if it is none of the usual ones: `?`, `+`, `-1`, `NaN`. */
export function ownBlank(cells: Cells): string | undefined {
  const counts = new Map<string, number>();
  let [blank, most, all]: [string | undefined, number, number] = [undefined, 0, 0];
  for (const cell of cells) {
    if (isDigit(cell) || /^\d\d/.test(cell)) continue;
    all++;
    counts.set(cell, (counts.get(cell) ?? 0) + 1);
    if (counts.get(cell)! > most) [blank, most] = [cell, most + 1];
  }
  // One odd sign in a full grid is a slip, and so is one among the blanks.
  return blank !== undefined && !isBlank(blank) && most >= 2 && (all - most) * 4 < most ? blank : undefined;
}

/**
 * Whether some cells are a whole grid, damaged or not: they are too many for a row, nearly all are digits and
 * blanks, and there are blanks unless there are about 81. Hashes, long numbers and lines of dots are not.
 */
export function isGridLike(all: Cells): boolean {
  if (all.length < 30) return false;
  const cells = all.slice(0, 1000);
  const own = ownBlank(cells);
  // Autocorrect makes one long dash of two blanks.
  const blanks = countOf(cells, (cell) => isBlank(cell) || cell === own || cell === '—');
  const isLarge = all.length > 90 && blanks >= cells.length * 0.2;
  const digits = Array.from(cells).filter((cell) => isDigit(cell) || (isLarge && /^(?:[a-q]|[12]\d)$/i.test(cell)));
  if (digits.length + blanks < cells.length * 0.85 || new Set(digits).size < 4) return false;
  return blanks >= cells.length * 0.25 || Math.abs(all.length - 81) <= 2;
}

/** Whether a text has a run of digits and blanks, as what is left of a puzzle does and a round number does not. */
export function hasPiece(text: string): boolean {
  const runs = text.match(/(?<![\w.])[\d.*_—-]{8,}(?!\w)/g) ?? [];
  const hasZeros = (run: string): boolean => /[1-9]0+[1-9]+0/.test(run) && countOf(run, isBlank) > run.length * 0.45;
  return runs.some((run) => /[1-9][.*_—-]{2,9}[1-9]/.test(run) || hasZeros(run));
}
