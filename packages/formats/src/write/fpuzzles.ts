import { BLANK, makeSetup, type Position, ruleName, Square } from '@deduce/core/sudoku';
import { entriesOf } from '../fpuzzles/entries.ts';
import { makeFpuzzles } from '../fpuzzles/make.ts';
import { readFpuzzles } from '../fpuzzles/parse.ts';
import { parseJson } from '../setters/item.ts';
import { pack } from '../setters/packing.ts';
import { type Format, SETTERS_LINK, solutionOf } from './format.ts';

/** The JSON that a puzzle was read from, with all its drawings, unless the puzzle has been changed since. */
export function sourceOf(position: Position): string | undefined {
  const source = position.variant.about?.source;
  const read = source === undefined ? undefined : readFpuzzles(parseJson(source));
  return read?.status === 'read' && makeSetup(read.position) === makeSetup(position) ? source : undefined;
}

function refusal(position: Position): string | undefined {
  const { variant, givens } = position;
  const { drawings, lacks } = variant.about ?? {};
  if ((drawings ?? lacks) !== undefined && sourceOf(position) === undefined)
    return 'holds a setter’s drawings and further rules only as they were read from it; use sudokupad';
  const square = new Square(variant.size);
  const keyless = variant.rules.find((rule) => entriesOf(rule, square, variant) === undefined);
  if (keyless !== undefined) return `has no key for the ${ruleName(keyless, square)}`;
  // An empty list of given candidates would be read as no limit.
  const limits = variant.rules.filter((rule) => rule.type === 'candidates');
  if (limits.some(({ cell, digits }) => ![BLANK, ...digits].includes(givens[cell])))
    return 'holds no candidates that rule out the given of their cell';
  return new Set(limits.map(({ cell }) => cell)).size < limits.length
    ? 'holds one list of candidates for a cell, not two'
    : undefined;
}

export const fpuzzles: Format = {
  ...SETTERS_LINK,
  description: 'A link for f-puzzles',
  refusal,
  record: (position, options) =>
    `https://www.f-puzzles.com/?load=${pack(makeFpuzzles(position, solutionOf(position, options), sourceOf(position)))}\n`,
};
