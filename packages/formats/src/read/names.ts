// What people call the fields of a record.
import { printable } from '../printable.ts';

/** Whatever stands under one of these names must be a puzzle. */
export const PUZZLE_NAME = /^(?:sudoku[ _-]?)?(?:puzzles?|quiz(?:zes)?)(?:[ _-]?(?:string|grid|text|data))?$/i;
/** These may hold one, and say nothing else of it. */
export const GRID_NAME =
  /^(?:questions?|problems?|task|mission|unsolved|initial|input|grids?|boards?|sudokus?|givens|value|data|cells?|rows?|lines?|clues|array|matrix|code)$/i;
/** Whatever stands under one of these must be a solution. */
export const SOLUTION_NAME =
  /^(?:(?:sudoku|model|final|correct)[ _-]?)?(?:solutions?|solved|answers?)(?:[ _-]?(?:string|grid|board|text))?$|^(?:assistant|gpt)$/i;
/** A full grid under a title that has one of these words is a solution, even if it fits no puzzle. */
export const SOLVED_WORD = /solution|answer|expected|(?<!un)solved|l(?:ö|oe)sung|solu[cçz]|oplossing|решени|解答|答案/i;
/** A player's notes and moves, and the workings in our own output. They hold neither a puzzle nor a rule. */
export const ASIDE_NAME =
  /candidates|pencil|earmarks|notes$|steps?$|history$|moves$|^(?:message|canon(?:ical)?|minimal|command_stack|suspects|invalid|summary|outputs)$/i;
/** Words about a puzzle, which may name its variant. So may a value with no name. */
export const REMARK_NAME = /^$|name|title|label|desc|comment|note|author|source/i;
/** What a jigsaw's map is called. */
export const MAP_NAME = /^\W*(?:regions?|(?:region[ _-]?|jig)?map|layout|shapes)\W*$/i;
/** What gives the side of the grid or of its boxes. */
export const SIZE_NAME = /size$|^(?:shape|dim(?:ension)?s?|box|n)$/i;
/** What the field with a puzzle's label is called. The likelier names come first. */
export const LABEL_NAMES = [
  /^label$/i,
  /^(?:puzzle[ _-]?)?(?:name|title)$/i,
  /^(?:puzzle[ _-]?)?(?:id|no\.?|number|#)$/i,
];
const MAX_LABEL = 200;

/** Whether all that a name says is that this is a puzzle. */
export function isGridName(name: string): boolean {
  return PUZZLE_NAME.test(name) || GRID_NAME.test(name);
}

/** A name as a label, if it is more than that. */
export function labelOfName(name: string | undefined): string | undefined {
  return name === undefined || isGridName(name) ? undefined : name;
}

/** A label that is safe to show. */
export function cleanLabel(label: string | undefined): string | undefined {
  return label === undefined ? undefined : printable(label.replace(/\s+/g, ' ').trim(), MAX_LABEL) || undefined;
}

/** The name in some words beside a grid: the variable of `let easy =`, the value of `title: Easy`, or the words. */
export function nameIn(text: string): string | undefined {
  if (text.length > MAX_LABEL) return undefined;
  const assigned = /^[^=:]*?([\p{L}_$][\p{L}\d_$]{0,60})(?:\[\w{0,9}\])*\s?(?::[^=]{0,40})?=[^\p{L}\d]*$/u.exec(text);
  if (assigned !== null) return assigned[1];
  const words = /[\p{L}\d](?:.*(?:[\p{L}\d]|(?<=\(.{1,40})\)))?/u.exec(text)?.[0];
  return words?.replace(/^(?:name|title|label|id)["']?\s?[:=]\s?["']?/i, '');
}

/** A name without its number: `row1` and `row2` have one stem, and so do the cells `A1` and `B1`. */
export function stemOf(name: string): string {
  return name.replace(/^[a-i]\d$|\d+/gi, '');
}
