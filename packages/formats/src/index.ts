export { type Batch, entryAt, type Extra, type Note, sliceBatch } from './batch.ts';
export type { Entry, Problem, Puzzle } from './entry.ts';
export { type Chunks, type Part, readInput } from './input/input.ts';
export { type LinkedPosition, makeLink, parseLink } from './link.ts';
export type { ReadOptions } from './read/options.ts';
export { createReader, type Reader, readPuzzles } from './read/reader.ts';
export { NAMED_RULES, type NamedRule } from './read/variants.ts';
export type { Format, WriteOptions } from './write/format.ts';
export { type FormatName, FORMATS, losses, refusalOf, writePuzzles } from './write/formats.ts';
