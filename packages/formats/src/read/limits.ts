/** A longer line is passed on in pieces of this many bytes. */
export const PIECE_BYTES = 2 ** 16;
/** How many drafts may wait for what follows them: a solution, or a grid that confirms their size. */
export const MAX_HELD = 1000;
/** How deep lists and elements may nest. */
export const MAX_DEPTH = 200;
const MAX_LENGTH = 2 ** 24;

/** Ends the reading of an input. It never leaves this package: the reader turns it into a batch's `refusal`. */
export class Refusal extends Error {}

/** The refusal of an input that is plainly something else, such as a picture. */
export class Foreign extends Refusal {}

/** Refuses what would have to be held whole, and is too long for that. */
export function checkLength(length: number, what: string): void {
  if (length > MAX_LENGTH) throw new Refusal(`${what} longer than the limit of 16 MB`);
}
