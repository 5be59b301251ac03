import { describe, type Hint, type Link, type Statement, type Step, type TechniqueId } from '@deduce/coach';
import { type Candidate, cellName, houseName } from '@deduce/core/sudoku';

/** A proof of more statements than this is easier to follow as lines. */
const SHORT_PROOF = 2;
const INDENT = '  ';

/** A candidate whose cell is written as `r4c7`. */
interface Named {
  cell: string;
  digit: number;
}

/** What a step or a statement points at. */
interface Drawing {
  houses: string[];
  cells: string[];
  marks: Named[];
  links: { from: Named; to: Named; strong: boolean }[];
}

/** The coach's `Statement`, with names for its cells and houses. */
interface WrittenStatement extends Drawing, Pick<Statement, 'kind' | 'text'> {
  claims: (Named & { isTrue: boolean })[];
  sets: string[][];
  inner: WrittenStatement[];
}

/** A step as scripts get it. `reveal` is a digit that comes from the solution, not from a deduction. */
export interface WrittenStep extends Partial<Drawing> {
  technique: TechniqueId | 'reveal';
  text: string;
  place: Named[];
  remove: Named[];
  rating?: number;
  /** A chain in Eureka notation. */
  notation?: string;
  /** In a step that is drawn. */
  statements?: WrittenStatement[];
  /** In a long step that is not: its name, and then a line for each statement, indented by what it rests on. */
  outline?: string[];
}

function named({ cell, digit }: Candidate): Named {
  return { cell: cellName(cell), digit };
}

function drawingOf({ houses, cells, marks, links }: Step | Statement): Drawing {
  return {
    houses: houses.map(houseName),
    cells: cells.map(cellName),
    marks: marks.map(named),
    links: links.map(({ from, to, strong }: Link) => ({ from: named(from), to: named(to), strong })),
  };
}

function writtenStatement(statement: Statement): WrittenStatement {
  const { kind, text, claims, sets, inner } = statement;
  return {
    kind,
    text,
    ...drawingOf(statement),
    claims: claims.map((claim) => ({ ...named(claim), isTrue: claim.isTrue })),
    sets: sets.map((cells) => cells.map(cellName)),
    inner: inner.map(writtenStatement),
  };
}

/** A line for each statement. A consequence stands under its supposition, and an inner proof under what it proves. */
export function outlineOf(statements: readonly Statement[], margin: string = ''): string[] {
  return statements.flatMap(({ kind, text, inner }) => {
    const indent = kind === 'consequence' ? margin + INDENT : margin;
    return [indent + text, ...outlineOf(inner, indent + INDENT)];
  });
}

/** The step that a hint gives, if it gives one. */
export function written(advice: Hint, isDrawn: boolean): WrittenStep[] {
  if (advice.kind === 'reveal') {
    const place = named(advice.candidate);
    const text = `Revealed, not deduced: no known technique applies. In the solution, ${place.cell} is ${place.digit}.`;
    return [{ technique: 'reveal', text, place: [place], remove: [] }];
  }
  if (advice.kind !== 'step') return [];
  const { step } = advice;
  const { name, reason, statements, notation, move } = describe(step);
  const result: WrittenStep = {
    technique: step.technique,
    text: `${name}: ${reason} ${move}`,
    place: step.place.map(named),
    remove: step.remove.map(named),
    rating: step.rating,
    notation,
  };
  if (isDrawn) return [{ ...result, ...drawingOf(step), statements: statements.map(writtenStatement) }];
  const proof = outlineOf(statements);
  if (proof.length > SHORT_PROOF) result.outline = [`${name}:`, ...proof, move];
  return [result];
}
