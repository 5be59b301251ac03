import {
  boxedVariant,
  drawRules,
  isJigsaw,
  NO_REGION,
  ruleNames,
  ruleSentences,
  symbolOf,
  type Variant,
} from '@deduce/core/sudoku';
import { lookOf } from './inks.ts';

/** What a reader must be told of a variant. */
export interface Wording {
  /** `6×6 killer`. It is empty for classic Sudoku. */
  kind: string;
  /** All that a reader who knows classic Sudoku does not. */
  sentences: readonly string[];
}

const known = new WeakMap<Variant, Wording>();

/** `1 to 6`, or `1 to 9 and A to G`. */
function symbolsOf(size: number): string {
  if (size <= 9) return `1 to ${size}`;
  return `1 to 9 and A${size === 10 ? '' : ` to ${symbolOf(size)}`}`;
}

/** The rule that every grid has. */
export function firstRuleOf(variant: Variant): string {
  const hasRegions = variant.regions.some((region) => region !== NO_REGION);
  const houses = hasRegions ? `row, column and ${isJigsaw(variant) ? 'region' : 'box'}` : 'row and column';
  const counting = variant.size > 9 && variant.rules.length > 0 ? ' A counts as 10, and so on.' : '';
  return `Each ${houses} holds ${symbolsOf(variant.size)}, once each.${counting}`;
}

/** The setter's own words, where they may be all that explains a drawing. */
function proseOf({ about }: Variant): string[] {
  return about?.prose !== undefined && (about.drawings ?? about.lacks ?? about.hidden) !== undefined
    ? [about.prose]
    : [];
}

export function wordingOf(variant: Variant): Wording {
  let wording = known.get(variant);
  if (wording === undefined) {
    const { size, regions } = variant;
    const isUsual = size === 9 && !regions.includes(NO_REGION);
    const rules = ruleNames(variant);
    wording = {
      kind: `${size === 9 ? '' : `${size}×${size}`} ${rules.join(', ')}`.trim(),
      sentences: [...(isUsual ? [] : [firstRuleOf(variant)]), ...ruleSentences(variant, lookOf), ...proseOf(variant)],
    };
    known.set(variant, wording);
  }
  return wording;
}

/** The sentences of the rules that leave no mark on the grid, or one that Deduce cannot read. */
export function unseenRulesOf(variant: Variant): string[] {
  const { size, rules } = variant;
  const unseen = rules.filter((rule) => drawRules(boxedVariant(size, [rule])).length === 0);
  return [...ruleSentences(boxedVariant(size, unseen)), ...proseOf(variant)];
}
