import { printable } from '../printable.ts';

/** What a column, a key or an element that holds the puzzle is called. The likelier names come first. */
export const PUZZLE_NAMES: readonly RegExp[] = [
  /^(?:sudoku[ _-]?)?(?:puzzles?|quiz(?:zes)?)(?:[ _-]?(?:string|grid|text|data))?$/i,
  /^(?:questions?|problems?|mission|unsolved|initial|input)$/i,
  /^(?:grids?|boards?|sudokus?|givens|value)$/i,
];

/** What stands under one of these names is a solution, even if it is damaged. */
export const SOLUTION_NAME = /^(?:sudoku[ _-]?)?(?:solutions?|solved|answers?)(?:[ _-]?(?:string|grid|board|text))?$/i;
/** A full grid under one of these names is some puzzle's solution, even if it fits none. */
export const SOLVED_NAME = /solution|answer|expected|(?<!un)solved|l(?:ö|oe)sung|solu[cçz]|oplossing|решени|解答|答案/i;
/** Keys for what has the shape of a grid and is no puzzle: notes, maps, and the workings in our own output. */
export const ASIDE_NAME = /cage|region|candidates|pencil|notes$|steps?$|^(?:message|canon(?:ical)?|command_stack)$/i;
/** What a jigsaw's map is called. */
export const MAP_NAME = /^(?:regions?|region[ _-]?map|jigmap)$/i;
/** What the field with a puzzle's label is called. The likelier names come first. */
const LABEL_NAMES = [/^label$/i, /^(?:puzzle[ _-]?)?(?:name|title)$/i, /^(?:puzzle[ _-]?)?(?:id|no\.?|number|#)$/i];
const PLAIN_NAME = /^(?:data|cells|rows|lines|clues|array|matrix|code)$/i;
const MAX_LABEL = 200;

/** How likely a field of this name is to hold the puzzle: 0 is the likeliest, and -1 is not at all. */
export function puzzleRank(name: string | undefined): number {
  return name === undefined ? -1 : PUZZLE_NAMES.findIndex((pattern) => pattern.test(name));
}

/** Whether a name says that a whole grid stands under it. */
export function isGridName(name: string | undefined): boolean {
  return name !== undefined && (puzzleRank(name) >= 0 || SOLUTION_NAME.test(name));
}

/** How good a field of this name is as a label: 0 is the best, and -1 is none. */
export function labelRank(name: string): number {
  return LABEL_NAMES.findIndex((pattern) => pattern.test(name));
}

/** A name as a label, unless all it says is that this is a puzzle. */
export function labelOfName(name: string | undefined): string | undefined {
  return name === undefined || puzzleRank(name) >= 0 || PLAIN_NAME.test(name) ? undefined : name;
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

/** A name without its number: `row1` and `row2` are of one kind, and so are the cells `A1` and `B1`. */
export function kindOf(name: string | undefined): string | undefined {
  return name?.replace(/^[a-i]\d$|\d+/gi, '');
}
