// What titles and fields say of a puzzle's rules.
import { faultOf, type Rule, ruleWords } from '@deduce/core/sudoku';
import { type Doubt, malformed, noted, type Problem, type Reading, unsupported } from '../entry.ts';
import { quoted } from '../printable.ts';

/** The name of a variant, such as `killer`, why a puzzle cannot be judged under what stands beside it, or a doubt. */
export type Kind = string | Problem | Doubt;

export function isDoubt(kind: Kind): kind is Doubt {
  return typeof kind !== 'string' && 'title' in kind;
}

/** The rules that a name alone can state, since they have no marks of their own. */
export const NAMED_RULES = ['diagonal', 'windoku', 'anti-knight', 'anti-king', 'non-consecutive'] as const;
export type NamedRule = (typeof NAMED_RULES)[number];

/** Kinds of Sudoku that a bare grid cannot be. */
const MARKED_KINDS =
  'killer samurai arrow sandwich kropki consecutive renban whisper xv palindrome disjoint asterisk girandola argyle miracle futoshiki kenken kakuro calcudoku';
/** Each variant by its word, and how people spell it. */
const SPELLINGS = Object.entries({
  diagonal: 'diag(?:onale?)?|(?<=sudoku ?)x|x(?= ?(?:sudoku|puzzle))',
  windoku: 'windoku|hyper',
  'anti-knight': 'anti ?knight',
  'anti-king': 'anti ?king',
  'non-consecutive': 'non ?consecutive',
  'anti-diagonal': 'anti ?diagonal',
  'odd-even': 'odd ?even|even ?odd',
  'greater-than': 'greater ?than',
  jigsaw: 'jigsaw|irr[eé]gul(?:ar|ier)|squiggly',
  // Alone, it is a technique.
  skyscraper: 'skyscraper(?=s? ?sudoku)|(?<=sudoku ?)skyscraper',
  'extra-region': 'extra region',
  'region-sum': 'region sum',
  knight: 'knight',
  thermo: 'thermo(?:meter)?',
  inequality: 'inequalit(?:y|ie)',
  ...Object.fromEntries(MARKED_KINDS.split(' ').map((word) => [word, word])),
});
const NAME = new RegExp(
  String.raw`(?:\b|(?<=sudoku))(?:${SPELLINGS.map(([, spelling]) => `(${spelling})`).join('|')})s?(?=sudoku|\b)`,
  'g',
);
/** Techniques, symmetries and what a puzzle is not. */
const NO_KIND =
  /\bx (?:wing|chain|cycle|colou?r)\w*|(?:symm\w*|pattern) (?:anti )?diagonal$|\w+ symm\w*|\bnot?(?: an?)? (?!\d)(?:anti |non )?[a-z]+/g;
/** Words that say nothing of rules: the classic game's own, levels, dates, papers, and what a title is made of. */
const PLAIN_WORDS = new Set(
  `sudoku puzzle grid board classic standard normal regular plain ordinary traditional vanilla basic default original
  none null false no rule apply variant type kind mode level difficulty easy easiest simple gentle mild medium moderate
  intermediate hard harder hardest difficult tough tricky challenging advanced expert master extreme evil fiendish
  diabolical insane beginner kid junior mini small large big giant super very world minimal clue symmetric unique valid
  invalid solved unsolved solution answer example sample test practice random generated new old free printable best
  favourite favorite good great fun first second third next last another more some other my our your the a an this these
  that of for and with in to is s daily weekly monthly weekend today monday tuesday wednesday thursday friday saturday
  sunday morning evening january february march april may june july august september october november december spring
  summer autumn winter christmas holiday time nyt guardian telegraph post newspaper web online book set collection
  volume part chapter page week day number solve solving play try enter input start initial following given empty
  wikipedia leichtes mittleres schweres`.split(/\s+/),
);
/** The further words in which people state the classic rules. */
const CLASSIC_WORD =
  /^(?:fill|place|so|each|every|all|row|column|box|boxe|block|cell|digit|must|contain|ha|have|appear|once|exactly|from)s?$/;
/** Keys under which any value is about rules, keys that switch one rule on, and keys that may name a variant. */
const RULES_KEY =
  /^(?:\w+ )?(?:rules?|regeln|règles|reglas|ruleset|variants?|variation|constraints?)$|^sudoku (?:type|kind)$/;
const RULE_KEY =
  /^(?:killer ?)?cages?\b|^(?:(?:\w+ )?dots|(?:odd|even) cells|(?:knight|king)s? move|is x|extra ?regions?|disjoint ?groups|sandwichsum|parity)$/;
const KIND_KEY = /(?:^| )(?:type|kind|mode|layout|category|tags?)$/;
/** What a key may have beside a variant's name: `isDiagonal`, `thermo_lines`. */
const KEY_FILLER = /^(?:is|has|(?:cell|line|sum|clue|pair|list)s?)$/;
/** A sentence states a rule if it has all three: what it binds, a mark that classic Sudoku lacks, and a demand. */
const RULE_SENTENCE = [
  /\b(?:digit|number|cell|value)s?\b|1 ?(?:-|to) ?9/,
  /\b(?:cage|thermo(?:meter)?|arrow|knight|king|diagonal|(?:black|white) dot|circle|(?:grey|gray|green|purple) line|shaded|adjacent|touching|consecutive)s?\b/,
  /\b(?:must|cannot|can['’]t|may not|no two|(?:sum|add)s? (?:up|to)|differs?|increases?|contains?)\b/,
];

/** `diagonalGrid_2` as `diagonal grid`. */
function wordsOf(text: string): string {
  const apart = text.replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2').toLowerCase();
  return apart
    .replace(/\d ?x ?\d|\dx\b|\bx\d|, x |\p{L}+['’]s\b/gu, ' ')
    .replace(/\P{L}+/gu, ' ')
    .trim();
}

function isPlain(word: string): boolean {
  return word === '' || word === '#' || PLAIN_WORDS.has(word) || PLAIN_WORDS.has(word.replace(/s$/, ''));
}

/** The variants that a text names, and its words, with `#` in place of each name. */
function parse(text: string): { names: string[]; words: string[] } {
  const names: string[] = [];
  const rest = wordsOf(text.slice(0, 200).replace(/\bno\./gi, '')).replace(NO_KIND, '');
  const marked = rest.replace(NAME, (_, ...groups: unknown[]) => {
    names.push(SPELLINGS[groups.findIndex(Boolean)][0]);
    return ' # ';
  });
  return { names, words: marked.split(' ').filter(Boolean) };
}

/** Whether some words cannot state a rule, as "Easy puzzle 12" cannot. */
export function isPlainTitle(text: string): boolean {
  return text.length <= 80 && wordsOf(text).split(' ').every(isPlain);
}

/** The problem with a puzzle beside something that may state its rules. */
export function unreadRules(what: string): Problem {
  return unsupported(`${what} may state rules that are not read; give a variant as an f-puzzles link or as our line`);
}

/** The variants that a label or a variable plainly names: "Diagonal puzzle" does, and "X marks the spot" does not. */
export function kindsInLabel(text: string): string[] {
  const { names, words } = parse(text);
  if (names.length === 0 || words.every(isPlain)) return names;
  return /^(?:\S+ ){0,3}(?:# sudoku|sudoku #)/.test(words.join(' ')) ? names : [];
}

/** The same for a heading, which may also name a kind that we do not know: "Frame Sudoku", "Sudoku asesino". */
export function kindsInHeading(heading: string): Kind[] {
  const text = heading.replace(/ by \p{Lu}.*/u, '');
  const { names, words } = parse(text);
  const others = words.filter((word) => word !== '#');
  const at = others.findIndex((word) => /^sudokus?$/.test(word));
  const isUnknown =
    at >= 0 && at <= 3 && others.length <= 6 && ![others[at - 1] ?? '', others[at + 1] ?? ''].every(isPlain);
  const plain = kindsInLabel(text);
  if (names.length > plain.length && words.length <= 3) return [unreadRules(`the heading ${quoted(text.trim())}`)];
  return isUnknown ? [...plain, { title: text.trim(), isDispelled: false }] : plain;
}

/** How a key bears on rules, if it does. Few keys do, and a file repeats them. */
const ROLES = new Map<string, 'rules' | 'rule' | 'kind' | undefined>();

function roleOf(key: string): 'rules' | 'rule' | 'kind' | undefined {
  if (ROLES.has(key)) return ROLES.get(key);
  const words = wordsOf(key.slice(0, 60));
  const { names, words: marked } = parse(key);
  const isRule =
    RULE_KEY.test(words) || (names.length > 0 && marked.every((word) => word === '#' || KEY_FILLER.test(word)));
  const role = RULES_KEY.test(words)
    ? 'rules'
    : isRule
      ? 'rule'
      : KIND_KEY.test(words) && !words.includes('symm')
        ? 'kind'
        : undefined;
  if (ROLES.size < 1000) ROLES.set(key, role);
  return role;
}

/** What a key, an attribute or a column says of the rules with this value. */
export function kindsInField(key: string, value: string): Kind[] {
  const role = roleOf(key);
  if (role === undefined || /^\s*(?:false|no|none|null|0|\[\]|\{\}|)\s*$/i.test(value)) return [];
  const { names, words } = parse(value.replace(/^\W*x\W*$/i, 'diagonal'));
  const unread = [unreadRules(`the field ${quoted(key)}`)];
  if (role === 'kind' && words.length <= 4 && names.length > 0) return names;
  if (role === 'kind') return kindsInHeading(value).flatMap((kind) => (isDoubt(kind) ? unread : kind));
  const isKnown = words.every((word) => isPlain(word) || CLASSIC_WORD.test(word));
  if (role === 'rules') return value.length <= 200 && isKnown && /\p{L}/u.test(value) ? names : unread;
  if (/cage/i.test(key)) return ['killer'];
  // A key for one diagonal is not what the name alone stands for.
  const named = /^\s*(?:true|yes|1)[;\s]*$/i.test(value) && !/[+-]$|\d/.test(key) ? parse(key).names : [];
  return named.length > 0 ? named : unread;
}

/** Whether some prose states a rule: "Digits in a cage must add up to its total." */
export function statesRule(prose: string): boolean {
  const sentences =
    prose.length < 20
      ? []
      : prose
          .slice(0, 4000)
          .toLowerCase()
          .split(/[.!?;]\s/);
  return sentences.some((sentence) => RULE_SENTENCE.every((part) => part.test(sentence)));
}

/** Cells and sums: small numbers, or names such as `r1c2` and `B7`, with signs between them. */
const ITEM = /(?:[rR]\d\d?[cC]\d\d?|[A-I][1-9]|\d\d?(?!\d))/;
const ITEMS = new RegExp(
  String.raw`(?<![\w.])${ITEM.source}(?:(?:[^\w.\n]{1,4}|(?=[rR]))${ITEM.source}){2,200}(?!\w|\.\d)`,
  'g',
);
const DATE_OR_TIME = /\b\d{1,4}([/:-])\d\d?\1\d{1,4}\b(?!\1\d)|\b\d\d?:[0-5]\d\b(?![,+]\d)/g;

/**
 * Whether a text lists cells or sums, as `10:0,1;15:2,3` does. A few numbers in a row are a puzzle's labels, so they
 * must be grouped by signs of two kinds, or be many.
 */
export function listsCells(text: string): boolean {
  return (text.slice(0, 4000).replace(DATE_OR_TIME, '\n').match(ITEMS) ?? []).some((list) => {
    const signs = list.split(ITEM).slice(1, -1);
    return signs.length >= 11 || (new Set(signs).size > 1 && (signs.length >= 3 || !/\s/.test(list)));
  });
}

/** What a line of words says of the rules: as a field, `Variant: killer`, as a sentence, or by listing cells or sums. */
export function kindsInLine(text: string): Kind[] {
  const [, key, value] =
    /^[\s"'*-]{0,40}(?:(?:const|let|var|bool) )?(\p{L}[\p{L} _-]{0,30}?) ?\d{0,3}["'*]{0,2} ?[:=](.*)$/u.exec(text) ??
    [];
  const isField = key !== undefined && !/^\s*[\w.]+\(|(?<!true);\s?$/.test(value);
  const kinds = isField ? kindsInField(key, value.trim() || (KIND_KEY.test(key) ? '' : '?')) : [];
  const isList =
    /(?:r\d\d?c\d[^=]{0,4}){2}|(?:\b[a-z]=\d\d?\W{1,3}){5}/i.test(text) && !/(?:\p{L}{2,20} ){3}/u.test(text);
  return kinds.length === 0 && (isList || statesRule(text)) ? [unreadRules(quoted(text.trim()))] : kinds;
}

function isNamedRule(kind: Kind): kind is NamedRule {
  return NAMED_RULES.some((rule) => rule === kind);
}

function rulesOf(type: NamedRule): Rule[] {
  return type === 'diagonal' ? (['falling', 'rising'] as const).map((slope) => ({ type, slope })) : [{ type }];
}

export function withRules(reading: Reading, names: readonly NamedRule[]): Reading {
  if (reading.status !== 'read') return reading;
  const { variant: own } = reading.position;
  const variant = { ...own, rules: [...own.rules, ...[...new Set(names)].flatMap(rulesOf)] };
  const fault = faultOf(variant);
  return fault === undefined ? { ...reading, position: { ...reading.position, variant } } : malformed(fault);
}

/** The problem with a variant whose name is known, but not its marks. */
export function unmarked(name: string): Problem {
  return unsupported(`${name} Sudoku has rules that are not read from this text; give it as an f-puzzles link`);
}

/** A puzzle under some kinds. It gets their rules, unless they need marks that it does not have. */
export function underKinds(reading: Reading, kinds: readonly Kind[] = []): Reading {
  if (kinds.length === 0 || reading.status !== 'read' || reading.statesRules === true) return reading;
  const held: Kind[] = ruleWords(reading.position.variant);
  const missing = [...new Set(kinds)].filter((kind) => !held.includes(kind));
  for (const kind of missing)
    if (!isNamedRule(kind) && !isDoubt(kind)) return typeof kind === 'string' ? unmarked(kind) : kind;
  const names = missing.filter(isNamedRule);
  const notes = names.map((name) => `the ${name} rule is applied where a title or a field names it`);
  return { ...(names.length === 0 ? reading : noted(withRules(reading, names), notes)), doubt: missing.find(isDoubt) };
}
