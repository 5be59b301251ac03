/** What a column or a JSON key that holds the puzzle is called, in lower case. The likelier names come first. */
export const PUZZLE_NAMES: readonly RegExp[] = [
  /^(?:sudoku[ _-]?)?(?:puzzles?|quiz(?:zes)?)(?:[ _-]?(?:string|grid|text|data))?$/,
  /^(?:questions?|problems?|mission|unsolved|initial|input)$/,
  /^(?:grids?|boards?|sudokus?|givens|value)$/,
];

/** The same for the solution. */
export const SOLUTION_NAME = /^(?:sudoku[ _-]?)?(?:solutions?|solved|answers?)(?:[ _-]?(?:string|grid|board|text))?$/;
