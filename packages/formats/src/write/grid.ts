import { boxHeightOf, CLASSIC, makeGrid, NO_REGION, type Position, ruleWords } from '@deduce/core/sudoku';
import { type Format, PLAIN } from './format.ts';
import { drawFramed } from './frame.ts';

function refusal({ variant }: Position): string | undefined {
  const words = variant === CLASSIC ? [] : ruleWords(variant);
  if (words.length > 0) return `holds no rules, and this puzzle is ${words.join(', ')}`;
  const hasLostBoxes = variant.regions.includes(NO_REGION) && boxHeightOf(variant.size) > 1;
  if (hasLostBoxes) return 'has boxes, and this puzzle has none';
  // Nine rows of nine are read as classic, whatever frames them.
  return variant.size === 9 ? PLAIN.refusal({ variant }) : undefined;
}

/** It draws the givens even of a puzzle that it refuses, for a person to look at. */
export const grid: Format = {
  ...PLAIN,
  description: 'A framed grid',
  separator: '\n',
  refusal,
  record: ({ givens, variant }) => drawFramed(makeGrid(givens).split(''), ' ', variant),
};
