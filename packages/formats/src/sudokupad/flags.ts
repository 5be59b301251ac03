// The rules that SudokuPad's JSON states by a word alone, in its `global` list or as a name in its metadata.
import type { Rule } from '@deduce/core/sudoku';
import { FLAGS, NEGATIVES, wordsOf } from '../fpuzzles/keys.ts';
import type { Item } from '../setters/item.ts';

/** Those with words hold only between cells that have no mark, and are lost where marks are mere drawings. */
const RULES = new Map<string, [rule: Rule, ifMarked?: string]>([
  ['antiknight', [FLAGS.antiknight]],
  ['antiking', [FLAGS.antiking]],
  ['disjoint', [FLAGS.disjointgroups]],
  ['nonconsecutive', [FLAGS.nonconsecutive, 'the rule that all white dots are given']],
  ['antiratio', [NEGATIVES.ratio, 'the rule that all black dots are given']],
  ['antixv', [NEGATIVES.xv, 'the rule that all Xs and Vs are given']],
]);

/** An unknown word in the list is surely a rule. An unknown one of the `names` in the metadata only may be. */
export function flagsOf(
  top: Item,
  names: string[],
  hasMarks: boolean,
): { rules: Rule[]; lacks: string[]; unread: string[] } {
  const [rules, lacks, unread]: [Rule[], string[], string[]] = [[], [], []];
  const listed = new Set(top.list('global').map((word) => top.text('global', word)));
  for (const word of new Set([...listed, ...names])) {
    const [rule, ifMarked] = RULES.get(word) ?? [];
    if (rule === undefined) (listed.has(word) ? lacks : unread).push(wordsOf(word));
    else if (hasMarks && ifMarked !== undefined) lacks.push(ifMarked);
    else rules.push(rule);
  }
  return { rules, lacks, unread };
}
