import { type Problem, unsupported } from '../entry.ts';

const NAMES =
  'killer|jigsaw|samurai|diagonal|hyper|thermo|arrow|sandwich|kropki|anti-?knight|anti-?king|irregular|windoku';
/** "X-Wing", "X-Chain" and "X-Cycle" are techniques. */
const X = String.raw`x(?![ -]?(?:wing|chain|cycle|colou?r)|-\w| ?\d+ ?x)`;
const TITLE = new RegExp(
  String.raw`\b(?:(?:variant|type|rules)["']?\s?[:=]\s?["']?(${NAMES}|${X})|(${NAMES}|x)[ _-]?sudokus?|sudoku[ _-]?(${NAMES}|${X})|(windoku))\b(?! symm)`,
  'i',
);
const BARE_NAME = new RegExp(`^(?:${NAMES})$`, 'i');
/** A name further into a line than this many words is mentioned, not announced. */
const MAX_WORDS_BEFORE = 3;
/** The list of a killer's cages, in words or as SumoCue and JSudoku write it. */
const CAGE = /^(?:\[?cages?\b[\s\d#]{0,8}[:=\]]|SumoCueV\d|3x3:d?:k:|\d{1,2} ?[:=] ?r\dc\d(?:[\s,+]+r\dc\d){0,8}$)/i;
/** The keys with which programs add rules. */
const RULE_KEY =
  /^(?:(?:killer_?)?cages?|thermo(?:meter)?s?|arrows?|anti_?(?:knight|king)|diagonals?[+-]?|kropki|sandwich(?:sum)?)$/i;
const KIND_KEY = /^(?:variant|type|kind|rules?|mode|category)$/i;

/** The problem with a puzzle that has more rules than the classic ones. */
export function otherRules(name: string): Problem {
  return unsupported(
    `${name.length === 1 ? 'X' : name.toLowerCase()} Sudoku is a variant; only classic 9x9 puzzles are read`,
  );
}

/** The variant that a title, a label or a comment announces. */
export function variantInTitle(text: string): string | undefined {
  if (text.length < 5) return undefined;
  const start = text.slice(0, 120);
  const match = TITLE.exec(start);
  if (match === null) return BARE_NAME.exec(start)?.[0];
  const before = start.slice(0, match.index);
  const isAnnounced = (before.match(/\p{L}+/gu)?.length ?? 0) <= MAX_WORDS_BEFORE && !/\bno[nt]?\b/i.test(before);
  return isAnnounced ? match.slice(1).join('') : undefined;
}

export function isCageLine(line: string): boolean {
  return CAGE.test(line.trim());
}

/** The variant that a key, an attribute or a column declares with this value. */
export function variantInField(key: string, value: string): string | undefined {
  if (KIND_KEY.test(key)) return variantInTitle(`type:${value.slice(0, 40)}`) ?? variantInTitle(value);
  if (!RULE_KEY.test(key) || /^(?:false|no|none|null|0|)$/i.test(value)) return undefined;
  return /cage/i.test(key) ? 'killer' : key;
}

/** The problem with a square grid whose side is not 9. */
export function otherSize(side: number): Problem {
  return unsupported(`a ${side}x${side} grid; only 9x9 puzzles are read`);
}

/** The side of a grid that people play, other than 9x9, that has this many cells. */
export function otherSide(cells: number): number | undefined {
  return [4, 6, 12, 16, 25].find((side) => side * side === cells);
}
