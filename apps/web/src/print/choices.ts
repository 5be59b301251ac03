import { LEVELS, levelsOf } from '@deduce/coach';
import { DEALT_RULES, type Kind } from '@deduce/engine/sudoku';
import * as v from 'valibot';
import { kept } from '../storage/kept.ts';

/** A classic puzzle for a child is an easy one with many clues. */
const GRADES = ['children', ...LEVELS] as const;
export type Grade = (typeof GRADES)[number];

export const PAPERS = ['a4', 'letter', 'a5', '6x9'] as const;
export const MAX_COUNT = 200;

const LETTER_COUNTRIES = /-(?:US|CA|MX|PH)$/u;

export const MAX_PARTS = 12;

const partSchema = v.object({
  size: v.optional(v.number(), 9),
  rules: v.optional(v.array(v.picklist(DEALT_RULES)), []),
  grades: v.optional(v.array(v.picklist(GRADES)), ['easy']),
  count: v.optional(v.pipe(v.number(), v.integer(), v.minValue(1), v.maxValue(MAX_COUNT)), 8),
});

/** Some new puzzles of one kind. */
export type PartChoices = v.InferOutput<typeof partSchema>;

const schema = v.object({
  /** The last part, which the form shows, and those before it. */
  ...partSchema.entries,
  earlier: v.optional(v.array(partSchema), []),
  title: v.optional(v.string(), ''),
  paper: v.optional(v.picklist(PAPERS), LETTER_COUNTRIES.test(navigator.language) ? 'letter' : 'a4'),
  /** 0 leaves it to the layout. */
  perPage: v.optional(v.picklist([0, 1, 2, 4, 6]), 0),
  solutions: v.optional(v.boolean(), true),
  largePrint: v.optional(v.boolean(), false),
  isBook: v.optional(v.boolean(), false),
});

export type Choices = v.InferOutput<typeof schema>;

/** What was last asked for, so that next week's sheet is one press away. */
export const choices = kept('print', schema);

/** Every part, in order. */
export function partsOf({ earlier, size, rules, grades, count }: Choices): PartChoices[] {
  return [...earlier, { size, rules, grades, count }];
}

/** The kind that was chosen, or classic if this version deals no such puzzles. */
export function chosenKind({ size, rules }: PartChoices): Kind {
  return levelsOf({ size, rules }).length > 0 ? { size, rules } : { size: 9, rules: [] };
}

export function gradesOffered(kind: Kind): Grade[] {
  return kind.size === 9 && kind.rules.length === 0 ? [...GRADES] : levelsOf(kind);
}

/** The chosen levels that the kind has, easiest first; or else its easiest. */
export function gradesOf(chosen: PartChoices): Grade[] {
  const grades = gradesOffered(chosenKind(chosen)).filter((grade) => chosen.grades.includes(grade));
  return grades.length > 0 ? grades : ['easy'];
}
