import { faultOf, type Rule, ruleWords } from '@deduce/core/sudoku';
import { type Found, malformed, noted, type Reading, unsupported } from '../entry.ts';

/** The rules that a name alone can state, since they have no marks of their own. */
export const NAMED_RULES = ['diagonal', 'windoku', 'anti-knight', 'anti-king', 'non-consecutive'] as const;
export type NamedRule = (typeof NAMED_RULES)[number];

/** Each variant by its word, and how people spell it. "X-Wing", "X-Chain" and "X-Cycle" are techniques. */
const SPELLINGS = Object.entries({
  diagonal: String.raw`diagonals?|x(?![ -]?(?:wing|chain|cycle|colou?r)|-(?!sudoku)\w| ?\d+ ?x)`,
  windoku: 'windoku|hyper',
  'anti-knight': 'anti[ _-]?knight',
  'anti-king': 'anti[ _-]?king',
  'non-consecutive': 'non[ _-]?consecutive',
  'anti-diagonal': 'anti[ _-]?diagonal',
  'odd-even': 'odd[ /-]?even|even[ /-]?odd',
  killer: 'killer',
  jigsaw: 'jigsaw|irregular|squiggly',
  samurai: 'samurai',
  thermo: 'thermo(?:meter)?',
  arrow: 'arrow',
  sandwich: 'sandwich',
  kropki: 'kropki',
  consecutive: 'consecutive',
  renban: 'renban',
  whispers: 'whispers?',
  XV: 'xv',
});
const NAMES = SPELLINGS.map(([, spelling]) => spelling).join('|');
const EACH_NAME = new RegExp(
  String.raw`(?<![a-z\d])(?:sudoku)?(?:${SPELLINGS.map(([, spelling]) => `(${spelling})`).join('|')})(?=sudoku|(?![a-z]))(?! symm)`,
  'gi',
);
const TITLE = new RegExp(
  String.raw`\b(?:(?:variant|type|rules)["']?\s?[:=]\s?["']?(?:${NAMES})|(?:${NAMES})[ _-]?sudokus?|sudoku[ _-]?(?:${NAMES})|windoku)\b(?! symm)`,
  'i',
);
const BARE_NAMES = new RegExp(`^(?:(?:${NAMES})(?:[ ,+&]{1,3}|$)){1,4}$`, 'i');
/** A name further into a line than this many words is mentioned, not announced. */
const MAX_WORDS_BEFORE = 3;
/** The keys with which programs add rules. */
const RULE_KEY =
  /^(?:(?:killer_?)?cages?|thermo(?:meter)?s?|arrows?|anti_?(?:knight|king)|non_?consecutive|diagonals?[+-]?|kropki|sandwich(?:sum)?|disjoint_?groups)$/i;
const KIND_KEY = /^(?:variant|type|kind|rules?|mode|category)$/i;

/** Every variant that a text names, so that the second of "Diagonal Killer" is not lost. */
function namesIn(text: string): string[] {
  return Array.from(text.matchAll(EACH_NAME), ([, ...groups]) => SPELLINGS[groups.findIndex(Boolean)][0]);
}

/** The variants that a title, a label or a comment announces. */
export function variantsInTitle(text: string): string[] {
  if (text.length < 5) return [];
  const start = text.slice(0, 120);
  const match = TITLE.exec(start);
  if (match === null) return BARE_NAMES.test(start) ? namesIn(start) : [];
  const before = start.slice(0, match.index);
  const isAnnounced = (before.match(/\p{L}+/gu)?.length ?? 0) <= MAX_WORDS_BEFORE && !/\bno[nt]?\s/i.test(before);
  return isAnnounced ? namesIn(start) : [];
}

/** The variants that a key, an attribute or a column declares with this value. */
export function variantsInField(key: string, value: string): string[] {
  if (KIND_KEY.test(key)) return [`type:${value.slice(0, 60)}`, value].flatMap(variantsInTitle);
  if (!RULE_KEY.test(key) || /^(?:false|no|none|null|0|)$/i.test(value)) return [];
  if (/cage/i.test(key)) return ['killer'];
  // One diagonal is not what the name alone stands for.
  const names = /[+-]$/.test(key) ? [] : namesIn(key.replace(/s(?:um)?$/i, ''));
  return names.length > 0 ? names : [key];
}

function isNamedRule(name: string): name is NamedRule {
  return NAMED_RULES.some((rule) => rule === name);
}

function rulesOf(type: NamedRule): Rule[] {
  return type === 'diagonal' ? (['falling', 'rising'] as const).map((slope) => ({ type, slope })) : [{ type }];
}

export function withRules(found: Found, names: readonly NamedRule[]): Reading {
  const { variant: own } = found.position;
  const variant = { ...own, rules: [...own.rules, ...[...new Set(names)].flatMap(rulesOf)] };
  const fault = faultOf(variant);
  return fault === undefined ? { ...found, position: { ...found.position, variant } } : malformed(fault);
}

/** The problem with a variant whose name is known, but not its marks. */
export function unmarked(name: string): Reading {
  return unsupported(`${name} Sudoku has rules that this text does not hold; give it as an f-puzzles link`);
}

/** A puzzle under the names of some variants. It gets their rules, unless they need marks that it does not have. */
export function underNames(reading: Reading, names: readonly string[]): Reading {
  if (names.length === 0 || reading.status !== 'read' || reading.statesRules === true) return reading;
  const held = ruleWords(reading.position.variant);
  const missing = [...new Set(names)].filter((name) => !held.includes(name));
  if (!missing.every(isNamedRule)) return unmarked(missing.find((name) => !isNamedRule(name))!);
  const notes = missing.map((name) => `the ${name} rule is applied where a title or a field names it`);
  return missing.length === 0 ? reading : noted(withRules(reading, missing), notes);
}
