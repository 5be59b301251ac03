// Sudoku Maker lists the differences, ratios and sums that unmarked neighbours lack. Our rules say that of fixed ones,
// and any dot frees its pair from both colours' rules, so they stand in only where they mean the same.
import type { Rule, Square } from '@deduce/core/sudoku';
import type { Item } from '../setters/item.ts';
import type { Part } from './blocks.ts';

const [NON_CONSECUTIVE, WHITE, BLACK, XV] = [15, 200, 201, 202];

function bannedBy(blocks: Item[]): number[] {
  const values = blocks.flatMap((block) => block.list('negative').map((value) => block.number('negative', value) ?? 0));
  return sorted(values);
}

function sorted(values: number[]): number[] {
  return [...new Set(values)].sort((a, b) => a - b);
}

/** The values of the dots that do not free their pair from the other colour's rule. */
function unfreed(blocks: Item[], key: string): number[] {
  const clues = blocks.flatMap((block) => (block.get(key) === false ? block.list('clues') : []));
  return sorted(clues.map((clue) => Number((clue as { value: unknown }).value)));
}

/** `rules` are those of all the blocks, whose clues have so been checked. */
export function negativesOf(blocksOf: (type: number) => Item[], rules: readonly Rule[], { digits }: Square): Part[] {
  const [whites, blacks] = [blocksOf(WHITE), blocksOf(BLACK)];
  const gaps = sorted([...bannedBy(whites), ...blocksOf(NON_CONSECUTIVE).map(() => 1)]);
  const [factors, sums] = [bannedBy(blacks), bannedBy(blocksOf(XV))];
  const drawn = sorted(rules.flatMap((rule) => (rule.type === 'black-dot' ? rule.factor : [])));
  const canMeet = (someGaps: number[], someFactors: number[]): boolean =>
    digits.some((low) => digits.some((high) => someGaps.includes(high - low) && someFactors.includes(high / low)));
  const parts: Part[] = [];
  const ban = (what: string, values: number[]): Part => ({
    lacks: `a ban on unmarked neighbours with a ${what} of ${values.slice(0, 9).join(' or ')}`,
  });

  if (gaps.includes(1)) parts.push({ rules: [{ type: 'non-consecutive' }] });
  const otherGaps = gaps.filter((gap) => gap !== 1);
  if (otherGaps.length > 0) parts.push(ban('difference', otherGaps));
  if (String(factors) === (String(drawn) || '2')) parts.push({ rules: [{ type: 'negative-ratio' }] });
  else if (factors.length > 0) parts.push(ban('ratio', factors));
  if (String(sums) === '5,10') parts.push({ rules: [{ type: 'negative-xv' }] });
  else if (sums.length > 0) parts.push(ban('sum', sums));
  const [boundWhites, boundBlacks] = [
    unfreed(whites, 'overrideNegativeRatios'),
    unfreed(blacks, 'overrideNegativeDifferences'),
  ];
  if (canMeet(boundWhites, factors) || canMeet(gaps, boundBlacks))
    parts.push({ lacks: 'dots whose digits must not fit the other colour too' });
  return parts;
}
