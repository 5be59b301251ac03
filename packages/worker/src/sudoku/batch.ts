/** Sudoku in bulk. */
export const sudokuBatch = {};
