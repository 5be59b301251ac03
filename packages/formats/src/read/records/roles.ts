// Which field of a record is the puzzle, which its solution, and which its map.
import { type Draft, isWeak } from '../draft.ts';
import { isGridName, PUZZLE_NAME, REMARK_NAME, SOLUTION_NAME, stemOf } from '../names.ts';
import type { ReadOptions } from '../options.ts';
import { builds, isFull, isSound } from '../solutions.ts';
import { isEmpty, isProse, type Node } from './tree.ts';

/** A value of a record, and what was found in it. One without a name goes by its number. */
export interface Field {
  key: string;
  node: Node;
  drafts: Draft[];
}

/** The keys that hold the puzzle and the solution in the other records of a list. */
export interface Known {
  puzzles: Set<string>;
  solutions: Set<string>;
}

export interface Roles {
  puzzles: Field[];
  answers: Field[];
  maps: Field[];
  /** The fields that hold no grid. They may label the puzzle, or state its rules. */
  rest: Field[];
}

/** A record with more puzzles than this is a collection, and none of them is a copy of another. */
const MAX_REPEATS = 8;

function holdsGrid({ drafts }: Field): boolean {
  return drafts.some((draft) => !isWeak(draft) && draft.reading.isAddress !== true);
}

function isAnswerName({ key, node }: Field): boolean {
  // `solutions: 1` and `solved: true` are findings.
  return SOLUTION_NAME.test(key) && !(/[sd]$/.test(key) && /^(?:\d{1,7}|true|false)$/i.test(node.text));
}

/** Whether the grids of a field are all full, or it is one with a slip. */
function isSolved({ node, drafts }: Field): boolean {
  const grids = drafts.filter(({ reading }) => reading.status === 'read');
  return (grids.length > 0 && grids.every(({ reading }) => isFull(reading))) || /^[1-9]{60,}$/.test(node.text);
}

/** Whether one field only repeats the puzzle of another, perhaps partly solved or without its rules. */
function repeats(one: Field, other: Field, isLater: boolean): boolean {
  const [own, start] = [one, other].map(({ drafts }) => (drafts.length === 1 ? drafts[0].reading : undefined));
  if (own?.status !== 'read' || start?.status !== 'read' || !builds(own.position.givens, start.position.givens))
    return false;
  if (one.node.name !== '' && stemOf(one.key) === stemOf(other.key)) return false;
  if (!builds(start.position.givens, own.position.givens))
    return own.statesRules !== true && isSound(own.position.givens, start.position);
  // The same text under two labels, such as two days, is a duplicate for the caller to see.
  if (one.node.text === other.node.text && ![one, other].some(({ key }) => isGridName(key))) return false;
  return own.statesRules === true ? false : start.statesRules === true || isLater;
}

/** The one field that all the others repeat. If there is none, the record is a collection, and each field counts. */
function withoutRepeats(puzzles: Field[]): Field[] {
  const own = puzzles.filter(
    (one, at) => !puzzles.some((other, place) => place !== at && repeats(one, other, at > place)),
  );
  return own.length === 1 ? own : puzzles;
}

/** Where most fields are puzzles, as under dates or names, so is one with no grid that is empty or lies among them. */
function withGaps(puzzles: Field[], fields: Field[]): Field[] {
  const [held, first, last] = [new Set(puzzles), fields.indexOf(puzzles[0]), fields.indexOf(puzzles.at(-1)!)];
  const isGap = ({ key, node, drafts }: Field, at: number): boolean =>
    drafts.length === 0 && !REMARK_NAME.test(key) && ((at > first && at < last) || isEmpty(node));
  return fields.filter((field, at) => held.has(field) || (field.node.name !== '' && isGap(field, at)));
}

/** The fields that hold a grid with blanks, and those whose names say that they should. */
function puzzlesAmong(fields: Field[], known: Known): Field[] {
  const isNamed = ({ key }: Field): boolean => known.puzzles.has(key) || PUZZLE_NAME.test(key);
  const open = new Set(fields.filter((field) => holdsGrid(field) && (isNamed(field) || !isSolved(field))));
  // Among `p1`, `p2` and `p3`, each holds a puzzle.
  const stems = new Set([...open].map(({ node }) => stemOf(node.name)).filter(Boolean));
  // A prompt may quote the puzzle.
  const hasNamed = [...open].some(isNamed);
  return fields.filter((field) =>
    open.has(field)
      ? !hasNamed || isNamed(field) || !isProse(field.node)
      : known.puzzles.has(field.key) || stems.has(stemOf(field.node.name)),
  );
}

/** For a record with no plain puzzle: a small grid under a fitting name, a short link, an empty place, or a full grid. */
function nextBest(fields: Field[], answers: Field[]): Field[] {
  const small = fields.filter(({ key, drafts }) => isGridName(key) && drafts.some(({ reading }) => reading.unsure));
  const links = fields.filter(({ drafts }) => drafts.some(({ reading }) => reading.isAddress));
  const hasGrid = [...fields, ...answers].some(holdsGrid);
  const empty = fields.filter(({ key, node }) => hasGrid && PUZZLE_NAME.test(key) && isEmpty(node));
  const choices = [small, links, empty, fields.filter(holdsGrid)];
  return choices.find(({ length }) => length > 0) ?? answers.filter(holdsGrid).slice(0, 1);
}

/** Tells the fields apart: by what the caller and the other records say, then by what they hold, and last by name. */
export function rolesOf(fields: Field[], known: Known, { puzzleField, solutionField }: ReadOptions): Roles {
  const isAnswer = (field: Field): boolean =>
    field.key !== puzzleField &&
    (solutionField === undefined ? known.solutions.has(field.key) || isAnswerName(field) : field.key === solutionField);
  const isMap = (field: Field): boolean =>
    holdsGrid(field) && field.drafts.every(({ reading }) => reading.map) && !known.puzzles.has(field.key);
  const named = fields.filter(isAnswer);
  const maps = fields.filter((field) => !isAnswer(field) && isMap(field));
  const others = fields.filter((field) => !isAnswer(field) && !isMap(field));

  let puzzles = puzzlesAmong(others, known);
  const open = new Set(puzzles);
  const full = others.filter((field) => !open.has(field) && holdsGrid(field) && isSolved(field));
  if (puzzleField !== undefined) {
    const asked = fields.filter(({ key }) => key === puzzleField);
    puzzles = asked.length > 0 ? asked : puzzles.filter(({ drafts }) => drafts.some(({ isOfRecord }) => isOfRecord));
  } else if (puzzles.length === 0 && known.puzzles.size === 0) puzzles = nextBest(others, named);
  else if (puzzles.length > 1) {
    if (puzzles.length <= MAX_REPEATS) puzzles = withoutRepeats(puzzles);
    if (solutionField !== undefined && puzzles.length <= MAX_REPEATS)
      puzzles = [puzzles.find(({ key }) => known.puzzles.has(key) || PUZZLE_NAME.test(key)) ?? puzzles[0]];
    if (puzzles.length > 1 && 2 * puzzles.length > others.length) puzzles = withGaps(puzzles, others);
  }
  const taken = new Set(puzzles);
  const answers = [...named, ...(solutionField === undefined ? full : [])].filter((field) => !taken.has(field));
  return { puzzles, answers, maps, rest: others.filter((field) => !taken.has(field) && !holdsGrid(field)) };
}
