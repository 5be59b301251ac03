import { type Problem, unsupported } from '../entry.ts';

const NAMES = 'killer|jigsaw|samurai|diagonal|hyper|thermo|arrow|sandwich|kropki|anti-?knight|anti-?king|irregular';
const HEADING = new RegExp(
  `^[\\s#/[*=-]{0,8}(?:(?:variant|type|rules)\\s*[:=]\\s*(${NAMES})\\b|(${NAMES}|x)[ -]sudoku\\b|sudoku[ -](${NAMES}|x)\\b|(windoku)\\b)`,
  'i',
);
/** The list of a killer's cages, in words or as SumoCue and JSudoku write it. */
const CAGE =
  /^\s*(?:\[?cages?\b[\s\d#]{0,8}[:=\]]|SumoCueV\d|3x3:d?:k:|\d{1,2}\s*[:=]\s*r\dc\d(?:[\s,+]+r\dc\d)*\s*$)/i;
/** The JSON keys with which programs add rules. */
const RULE_KEY =
  /^(?:(?:killer_?)?cages?|thermo(?:meter)?s?|arrows?|anti_?(?:knight|king)|diagonals?[+-]?|kropki|sandwich(?:sum)?)$/;

export function variantMessage(name: string): string {
  return `${name.length === 1 ? 'X' : name.toLowerCase()} Sudoku is a variant; only classic 9x9 puzzles are read`;
}

/** The variant that a title or a comment announces. */
export function variantInHeading(line: string): string | undefined {
  return HEADING.exec(line)?.slice(1).join('');
}

export function isCageLine(line: string): boolean {
  return CAGE.test(line);
}

/** The variant that a key and its value, both in lower case, declare in JSON or XML. */
export function variantInField(key: string, value: string): string | undefined {
  if (RULE_KEY.test(key) && !/^(?:false|null|0|\[\])$/.test(value)) return key.includes('cage') ? 'killer' : key;
  return /^(?:variant|type)$/.test(key) ? variantInHeading(`type:${value.slice(0, 40)}`) : undefined;
}

/** The problem with a square grid whose side is not 9. */
export function otherSize(side: number): Problem {
  return unsupported(`a ${side}x${side} grid; only 9x9 puzzles are read`);
}

/** The side of a grid that people play, other than 9x9, that has this many cells. */
export function otherSide(cells: number): number | undefined {
  return [4, 6, 12, 16, 25].find((side) => side * side === cells);
}
