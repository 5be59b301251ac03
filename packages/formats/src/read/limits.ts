/** The longest line, in bytes. */
export const MAX_LINE_BYTES = 2 ** 20;
/** How deep XML elements and JSON values may nest. */
export const MAX_DEPTH = 64;
/** The most characters in one XML tag or text, and the most values in one JSON record. */
export const MAX_RECORD = 2 ** 20;

/** XML with more errors than this is not worth reading on. */
export const MAX_XML_ERRORS = 1000;

/** Ends the reading of an input. It never leaves this package: the reader turns it into a batch's `refusal`. */
export class Refusal extends Error {}
