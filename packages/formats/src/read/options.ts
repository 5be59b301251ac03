import { CLASSIC, isClassic, ruleWords, type Variant } from '@deduce/core/sudoku';
import { noted, type Problem, type Reading, unsupported } from '../entry.ts';
import { type NamedRule, withRules } from './variants.ts';

/** What a caller of the reader can deal with, and what it knows of the input. */
export interface ReadOptions {
  /** Gives puzzles of other sizes and rules, whose positions have a `variant`. Otherwise they are `unsupported`. */
  variants?: boolean;
  /** Rules for every puzzle whose text states none. They imply `variants`. */
  rules?: readonly NamedRule[];
}

const OWN_RULES_NOTE = 'a puzzle that states its own rules keeps them, and does not get those that were asked for';

function refusalOf(variant: Variant): Problem | undefined {
  const { size, about } = variant;
  if (size !== 9) return unsupported(`a ${size}x${size} grid; only 9x9 puzzles are read`);
  if (!isClassic(variant))
    return unsupported(`${ruleWords(variant).join(' ')} Sudoku is a variant; only classic 9x9 puzzles are read`);
  const maySayMore = about?.prose !== undefined || about?.unread !== undefined;
  return maySayMore
    ? unsupported('its prose or drawings may state rules; only classic 9x9 puzzles are read')
    : undefined;
}

/** A reading as the caller has asked for it. */
export function asAsked(reading: Reading, { variants = false, rules = [] }: ReadOptions): Reading {
  if (reading.status !== 'read') return reading;
  if (rules.length > 0) {
    const statesRules = reading.statesRules === true || reading.position.variant.rules.length > 0;
    return statesRules ? noted(reading, [OWN_RULES_NOTE]) : withRules(reading, rules);
  }
  if (variants || reading.position.variant === CLASSIC) return reading;
  return refusalOf(reading.position.variant) ?? { ...reading, position: { ...reading.position, variant: CLASSIC } };
}
