import { boxedVariant, type Rule, type Variant } from '@deduce/core/sudoku';

/** The sizes that are generated. */
export const DEALT_SIZES = [4, 6, 8, 9, 12, 16] as const;

/** The rules that are generated at most sizes, alone or together, in the order of `ruleWords`. */
const GRID_RULES = ['diagonal', 'windoku', 'jigsaw', 'killer'] as const;

/** The rules that are generated at 6x6 and 9x9, alone or with one other of these. */
export const PAIRED_RULES = [
  'thermometer',
  'arrow',
  'kropki',
  'xv',
  'whispers',
  'renban',
  'sandwich',
  'anti-knight',
] as const;

/** The rules that are generated. */
export const DEALT_RULES = [...GRID_RULES, ...PAIRED_RULES] as const;

/** One of `DEALT_RULES`. */
export type DealtRule = (typeof DEALT_RULES)[number];

/** A size and some rules, before any region or cage is drawn. */
export interface Kind {
  size: number;
  rules: readonly DealtRule[];
}

const LARGEST_DRAWN = 9;

/** Those of a kind's rules that are among `PAIRED_RULES`. */
export function pairedRulesOf({ rules }: Pick<Kind, 'rules'>): DealtRule[] {
  return PAIRED_RULES.filter((rule) => rules.includes(rule));
}

function pairFault({ size, rules }: Kind): string | undefined {
  const paired = pairedRulesOf({ rules });
  if (paired.length === 0) return undefined;
  if (size !== 6 && size !== 9) return `${paired[0]} puzzles are generated only at 6x6 and 9x9`;
  if (paired.length <= 2 && rules.every((rule) => paired.includes(rule))) return undefined;
  return `${paired[0]} puzzles are generated alone, or with one of ${PAIRED_RULES.filter((rule) => rule !== paired[0]).join(', ')}`;
}

/** Why no puzzle of a kind is generated; `undefined` if they are. */
export function kindFault({ size, rules }: Kind): string | undefined {
  if (!DEALT_SIZES.some((each) => each === size)) {
    return `no puzzle of size ${size} is generated; the sizes are ${DEALT_SIZES.join(', ')}`;
  }
  for (const rule of rules) {
    if (!DEALT_RULES.includes(rule)) {
      return `no puzzle with the rule ${JSON.stringify(rule)} is generated; the rules are ${DEALT_RULES.join(', ')}`;
    }
    if (rule === 'windoku' && size !== 9) return 'windoku needs a 9x9 grid';
    if ((rule === 'jigsaw' || rule === 'killer') && size > LARGEST_DRAWN) {
      return `a ${rule} is generated only up to ${LARGEST_DRAWN}x${LARGEST_DRAWN}`;
    }
  }
  if (size === 4 && rules.includes('diagonal') && rules.includes('jigsaw')) {
    return 'a 4x4 is too small to need both diagonals and jigsaw regions';
  }
  if (GRID_RULES.every((rule) => rules.includes(rule)))
    return 'a puzzle with all four rules hardly ever needs each; leave one out';
  return pairFault({ size, rules });
}

const HOUSE_RULES: Partial<Record<DealtRule, Rule[]>> = {
  diagonal: [
    { type: 'diagonal', slope: 'falling' },
    { type: 'diagonal', slope: 'rising' },
  ],
  windoku: [{ type: 'windoku' }],
  'anti-knight': [{ type: 'anti-knight' }],
};

const known = new Map<string, Variant>();

/** What all puzzles of a kind share: the usual boxes, and the rules that hold everywhere. It is one object a kind. */
export function baseOf({ size, rules }: Kind): Variant {
  const words = DEALT_RULES.filter((word) => rules.includes(word) && word in HOUSE_RULES);
  const key = size + words.join();
  const base =
    known.get(key) ??
    boxedVariant(
      size,
      words.flatMap((word) => HOUSE_RULES[word] ?? []),
    );
  known.set(key, base);
  return base;
}
