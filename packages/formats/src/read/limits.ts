/** A longer line is passed on in pieces of this many bytes. */
export const PIECE_BYTES = 2 ** 16;
/** The most characters in one word, string, tag or text of a document. */
export const MAX_TOKEN = 2 ** 24;
/** How deep the elements of XML and HTML may nest. */
export const MAX_DEPTH = 2000;
/** How many finds may wait for what follows them: a solution, or a grid that bears them out. */
export const MAX_HELD = 1000;

/** Ends the reading of an input. It never leaves this package: the reader turns it into a batch's `refusal`. */
export class Refusal extends Error {}

/** The refusal of an input that is not meant to hold puzzles as text, such as a picture. */
export class Foreign extends Refusal {}
