import { noted, type Reading } from '../entry.ts';
import { type NamedRule, withRules } from './kinds.ts';

/** What a caller of the reader knows of the input. */
export interface ReadOptions {
  /** Rules for every puzzle whose text states none. */
  rules?: readonly NamedRule[];
  /** The column or key that holds the puzzle. Each record then gives exactly one entry. */
  puzzleField?: string;
  /** The column or key that holds the solution, which every record must then have. */
  solutionField?: string;
}

const OWN_RULES_NOTE = 'a puzzle that states its own rules keeps them, and does not get those that were asked for';

/** A reading with the rules that the caller has asked for. */
export function asAsked(reading: Reading, { rules = [] }: ReadOptions): Reading {
  if (reading.status !== 'read' || rules.length === 0) return reading;
  const statesRules = reading.statesRules === true || reading.position.variant.rules.length > 0;
  return statesRules ? noted(reading, [OWN_RULES_NOTE]) : withRules(reading, rules);
}
