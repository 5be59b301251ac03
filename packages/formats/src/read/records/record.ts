// One object, element or row of a table, as its puzzles: each with its solution, its map, its label and its rules.
import { malformed, type Reading } from '../../entry.ts';
import { quoted } from '../../printable.ts';
import { withRegions } from '../cells/jigsaw.ts';
import { addKinds, failureAt, type Draft, strong } from '../draft.ts';
import { kindsInLabel, listsCells, unreadRules } from '../kinds.ts';
import { ASIDE_NAME, LABEL_NAMES, labelOfName, PUZZLE_NAME, SIZE_NAME } from '../names.ts';
import type { ReadOptions } from '../options.ts';
import { fits, isFull, lacksSolution, withoutSolution, withSolution } from '../solutions.ts';
import { kindsIn, withoutMaps } from './remarks.ts';
import { type Field, type Known, type Roles, rolesOf } from './roles.ts';
import { isEmpty, isProse, isScalar, type Node } from './tree.ts';

const NOTHING_KNOWN: Known = { puzzles: new Set(), solutions: new Set() };

function titleOf({ key, node }: Field): string {
  return node.name !== '' ? `the field ${quoted(key)}` : key === '' ? 'the item' : `field ${key}`;
}

/** Why a field that should hold a grid does not. */
function emptiness(field: Field): string {
  const { node } = field;
  if (isEmpty(node)) return `${titleOf(field)} is empty`;
  return `${titleOf(field)} holds no grid${isScalar(node) ? `, but ${quoted(node.text)}` : ''}`;
}

/** A puzzle with all that a field states as its solution. An answer in words may draw several grids on its way. */
function withAnswer(own: Reading, field: Field): Reading {
  const last = field.drafts.findLast(({ reading }) => isFull(reading)) ?? field.drafts.at(-1);
  if (last === undefined) return withoutSolution(own, emptiness(field));
  const what = field.node.name === '' ? undefined : titleOf(field);
  return (isScalar(field.node) ? [last] : field.drafts).reduce(
    (each, { reading }) => withSolution(each, reading, what),
    own,
  );
}

/** Gives each puzzle its solution: a lone puzzle has them all, lists of one length are matched, and others must fit. */
function solve(drafts: Draft[], answers: Field[]): void {
  const all = answers.flatMap((field) => field.drafts);
  const lists = [...answers.map((field) => field.drafts), all].filter(({ length }) => length === drafts.length);
  drafts.forEach((draft, at) => {
    const own = draft.reading;
    const near = (): Draft[] => all.slice(Math.max(at - 50, 0), at + 50).filter(({ reading }) => fits(reading, own));
    const stated = lists.length > 0 ? lists.map((list) => list[at]) : near().slice(0, 1);
    if (drafts.length === 1) draft.reading = answers.reduce(withAnswer, own);
    else if (stated.length === 0) draft.reading = withoutSolution(own, `${titleOf(answers[0])} has none that fits it`);
    else draft.reading = stated.reduce((each, { reading }) => withSolution(each, reading), own);
    if (draft.isOfRecord !== true) draft.form = 'value';
  });
}

/** The entries of a field that should hold puzzles. Its name may label them, and may name their variant. */
function puzzlesIn(field: Field, isLabel: boolean): Draft[] {
  const { node } = field;
  const drafts = field.drafts.length > 0 ? field.drafts.map(strong) : [failureAt(node.line, emptiness(field))];
  const kinds = node.name.length > 3 && !PUZZLE_NAME.test(node.name) ? kindsInLabel(node.name) : [];
  if (isLabel && drafts.length === 1) drafts[0].label ??= labelOfName(node.name) || undefined;
  for (const draft of drafts) addKinds(draft, kinds);
  return drafts;
}

/** Takes the rules, the size and the label from the fields that hold no grid. */
function describe(drafts: Draft[], record: Node, { puzzles, maps, rest }: Roles): void {
  const isBeside = puzzles.some((field) => field.drafts.length === 1);
  const ruleLists = maps.filter(({ node }) => node.items.some(({ kind }) => kind === 'record'));
  const remarks = [...rest.map(({ node }) => node), ...ruleLists.map(({ node }) => withoutMaps(node))];
  const kinds = remarks.flatMap((node) => kindsIn(node, isBeside));
  const unnamed = rest.filter(({ node }) => node.name === '' && /^\d\d?$/.test(node.text.trim()));
  if (listsCells(unnamed.map(({ node }) => node.text.trim()).join())) kinds.push(unreadRules('the numbers beside it'));
  const prose = rest.find(({ key, node }) => isProse(node) && !ASIDE_NAME.test(key));
  const size = Number(rest.find(({ key }) => SIZE_NAME.test(key))?.node.text);
  for (const draft of drafts) {
    if (draft.reading.unsure?.size === size) draft.reading = { ...draft.reading, unsure: undefined };
    addKinds(draft, kinds);
    draft.unread ??= prose && titleOf(prose);
  }
  const [only] = drafts;
  if (drafts.length > 1 || only.isOfRecord === true) return;
  const [label] = LABEL_NAMES.flatMap((name) =>
    rest.filter(({ key, node }) => isScalar(node) && !isEmpty(node) && name.test(key)),
  );
  // An apostrophe keeps a label as text in a spreadsheet.
  only.label = label?.node.text.replace(/^'(?!.*'$)/, '') ?? only.label;
  if (record.kind !== 'tuple') [only.line, only.isOfRecord] = [record.line, true];
}

/** What a record with no puzzle gives. Words under the key `puzzle` are a failure, unless they name one nearby. */
function leftOver(record: Node, fields: Field[]): Draft[] {
  const isValue = ({ key, node }: Field): boolean =>
    node.kind === 'text' || (!key.endsWith('s') && /^(?:\d|true|false|null)/.test(node.text));
  const named = fields.find((field) => PUZZLE_NAME.test(field.key) && isValue(field));
  if (named === undefined) return fields.flatMap(({ drafts }) => drafts);
  const reading = named.drafts[0]?.reading ?? malformed(emptiness(named));
  return [{ line: record.line, reading: { ...reading, isAddress: true }, form: 'value' }];
}

export function draftsOf(record: Node, fields: Field[], roles: Roles, known: Known): Draft[] {
  const { puzzles, answers, maps } = roles;
  if (puzzles.length === 0) return leftOver(record, fields);
  const isColumn = known.puzzles.size > 0 && puzzles.length === 1 && fields.length > 1;
  const held = puzzles.flatMap((field) => puzzlesIn(field, record.kind !== 'element' && !isColumn));
  // What is left of a damaged notation may look like a puzzle without its rules.
  const damaged = held.find(({ reading }) => reading.status === 'malformed' && reading.statesRules === true);
  const drafts = damaged && held.length <= 3 && fields.every(({ node }) => isScalar(node)) ? [damaged] : held;

  const [due] = answers.length === 0 ? known.solutions : [];
  drafts.forEach((draft, at) => {
    for (const { drafts: own } of maps)
      draft.reading = withRegions(draft.reading, own[own.length === drafts.length ? at : 0].reading.map!);
    if (due !== undefined && lacksSolution(draft.reading))
      draft.reading = withoutSolution(draft.reading, `the record has no field ${quoted(due)}`);
  });
  if (answers.length > 0) solve(drafts, answers);
  describe(drafts, record, roles);
  return drafts;
}

/** The puzzles of a record that has no siblings. */
export function readRecord(record: Node, fields: Field[], options: ReadOptions): Draft[] {
  return draftsOf(record, fields, rolesOf(fields, NOTHING_KNOWN, options), NOTHING_KNOWN);
}
