// The kernel is compiled twice: with MAX_DIGITS = 9 for grids up to 9x9, and with 16 for the larger ones.
// README.md says what happens to a puzzle that outgrows one of these tables.

export const IS_WIDE = MAX_DIGITS > 9;
export const MAX_CELLS = MAX_DIGITS * MAX_DIGITS;

/** The bytes of a vector, and its lanes of 16 bits. */
export const VECTOR = 16;
export const LANES = 8;

/** The candidates of all cells fill so many vectors, and so many chunks of two vectors. */
export const CELL_VECTORS = (MAX_CELLS + 7) / 8;
export const CELL_CHUNKS = (MAX_CELLS + 15) / 16;
/** A set of cells is so many words of 64 bits. */
export const CELL_WORDS = (MAX_CELLS + 63) / 64;

/** A set of sources is so many words of 64 bits, and so is a set of queued pruners. */
export const WORDS = IS_WIDE ? 4 : 1;
export const MAX_SOURCES = 64 * WORDS;
export const QUEUE_LENGTH = 64 * WORDS;

/** Source `s` has the slot `MAX_SOURCES + s`, so the upper half of a set of slots is a set of sources. */
export const SLOT_COUNT = 2 * MAX_SOURCES;
/** The bytes of a set of slots. */
export const SLOT_SET = WORDS * VECTOR;
/** This slot never has a digit. It pads short lists of cells. */
export const EMPTY_SLOT = MAX_CELLS;
/** The slot of an earlier source is taken by a cell or is the empty one. Houses need none, so they come first. */
export const FIRST_CAGE = EMPTY_SLOT + 1 - MAX_SOURCES;
