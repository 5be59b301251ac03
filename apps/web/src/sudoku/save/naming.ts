import { isClassic, ruleNames, type Variant } from '@deduce/core/sudoku';

/** More sorts of rule than this make no short name. */
const MOST_WORDS = 2;

/** What sort of puzzle it is: `killer`, `6×6 jigsaw X` or `16×16`. Undefined for a classic one. */
export function kindName(variant: Variant): string | undefined {
  if (isClassic(variant)) return undefined;
  const words = ruleNames(variant).map((word) => (word === 'diagonal' ? 'X' : word));
  const size = variant.size === 9 ? [] : [`${variant.size}×${variant.size}`];
  return [...size, ...(words.length > MOST_WORDS ? ['mixed rules'] : words)].join(' ');
}

/** A puzzle's kind and level, as far as there is any to tell: `hard`, or `6×6 killer, hard`. */
export function gradeOf(variant: Variant, level: string | undefined): string {
  return [kindName(variant), level].filter(Boolean).join(', ');
}
