// The rules as a setter looks them up. `deduce sudoku rules` prints this, and a test holds docs/rules.md to it.
import type { Rule } from './rule.ts';
import { isRuleType } from './rules/lookup.ts';
import { fieldsOf } from './setup.ts';

/** One type of rule in our line. */
export interface RuleEntry {
  name: Rule['type'];
  /** `cage:CELLS[:SUM]`. */
  syntax: string;
  /** A word in backquotes is typed as it stands. */
  means: string;
  /** What each field of the syntax must be. */
  fields: { name: string; need: string }[];
  /** It fits a 9x9 grid. */
  example: string;
}

/** The fields of an example, and the meaning. Rules for the whole grid come first, then cells, edges, lines and outside clues. */
const ENTRIES: Record<Rule['type'], [example: string, means: string]> = {
  diagonal: ['rising', 'no digit repeats on the `rising` or the `falling` diagonal'],
  windoku: ['', 'no digit repeats in each of four windows of a 9x9 grid'],
  'extra-region': ['r1c1r1c2r2c1r2c4', 'no digit repeats in these cells'],
  'disjoint-groups': ['', 'no digit repeats in the same place of two regions'],
  'anti-knight': ['', 'cells a knight’s move apart differ'],
  'anti-king': ['', 'cells that touch at a corner differ'],
  'non-consecutive': ['', 'neighbours with no dot do not differ by 1'],
  'global-entropy': ['147-258-369', 'every 2x2 square has a digit of each group'],
  odd: ['r1c1', 'the digit is odd'],
  even: ['r1c1', 'the digit is even'],
  candidates: ['r1c1:159', 'the cell holds one of the digits'],
  maximum: ['r2c2', 'the digit is above each neighbour that is no maximum'],
  minimum: ['r2c2', 'the digit is below each neighbour that is no minimum'],
  indexer: ['r1c1:column', '`column`: a 3 in column 1 puts its row’s 1 in column 3; likewise `row`, `box`'],
  clone: ['r1c1r1c2:r5c4r5c5', 'two shapes hold the same digits, cell by cell'],
  cage: ['r1c1r1c2r2c1:15', 'no digit repeats, and they make the sum'],
  quadruple: ['r1c1r1c2r2c1r2c2:139', 'the four cells around a corner hold the digits, repeats counted'],
  'white-dot': ['r1c1r1c2:1', 'two neighbours differ by the gap, usually 1'],
  'black-dot': ['r1c1r1c2:2', 'one of two neighbours is the other times the factor, usually 2'],
  'negative-ratio': ['', 'neighbours with no dot lack a black dot’s ratio'],
  xv: ['r1c1r1c2:X', 'two neighbours make 10 at an `X`, or 5 at a `V`'],
  'negative-xv': ['', 'neighbours with no X or V make neither 10 nor 5'],
  'greater-than': ['r1c1r1c2', 'the first of two neighbours is the greater'],
  thermometer: ['r1c1r1c2r2c3', 'digits rise from the first cell'],
  'slow-thermometer': ['r1c3r2c4r3c5', 'digits never fall from the first cell'],
  arrow: ['r1c1:r1c1r1c2r1c3', 'the line, which starts in the bulb, adds up to the number there'],
  'double-arrow': ['r1c1r1c2r1c3r1c4', 'the line adds up to its two ends'],
  between: ['r1c1r1c2r1c3', 'the line’s digits lie strictly between those of its ends'],
  lockout: ['r1c1r1c2r1c3:4', 'the ends differ by the gap at least, and the line lies outside their range'],
  palindrome: ['r1c3r1c4r2c4', 'the line reads the same from either end'],
  renban: ['r1c1r1c2r1c3', 'the digits are consecutive, in any order'],
  nabner: ['r1c1r1c2r1c3', 'no two digits are equal or consecutive'],
  whispers: ['r1c1r1c2r1c3:5', 'neighbours on the line differ by the gap at least'],
  'region-sum': ['r1c2r1c3r1c4', 'each visit to a region has the same sum'],
  zipper: ['r1c1r1c2r1c3', 'cells equally far from the middle have one sum, which a middle cell holds'],
  entropic: ['r1c1r1c2r1c3', 'with three groups, any three cells in a row have a digit of each'],
  modular: ['r1c1r1c2r1c3:3', 'like `entropic`, by remainders; with 2 it is a parity line'],
  'little-killer': ['r0c4:down-left:12', 'the diagonal, such as `down-left` or `up-right`, makes the sum'],
  sandwich: ['r0c2:15', 'the digits between the lowest and the highest make the sum'],
  'x-sum': ['r3c0:15', 'the first X digits make the sum, where X is the first'],
  skyscraper: ['r0c2:3', 'so many digits exceed all before them'],
  'numbered-room': ['r3c0:7', 'the Xth digit is this one, where X is the first'],
};

/** Every type of rule. */
export function ruleReference(): RuleEntry[] {
  return Object.keys(ENTRIES)
    .filter(isRuleType)
    .map((name) => {
      const [example, means] = ENTRIES[name];
      const fields = fieldsOf(name).map((field) => ({ ...field, name: field.name.toUpperCase() }));
      return {
        name,
        syntax: name + fields.map((field) => (field.isOptional ? `[:${field.name}]` : `:${field.name}`)).join(''),
        means,
        fields: fields.map((field) => ({ name: field.name, need: field.spelling.need })),
        example: example === '' ? name : `${name}:${example}`,
      };
    });
}
