import { describe, type Hint, type Link, type Statement, type Step, type TechniqueId } from '@deduce/coach';
import { type Candidate, type Geometry, geometryOf, isClassic, symbolOf, type Variant } from '@deduce/core/sudoku';

/** A proof of more statements than this is easier to follow as lines. */
const SHORT_PROOF = 2;
const INDENT = '  ';
const BEYOND = 'Undecided: nothing more follows from the rules that Deduce can read and see.';
const UNDECIDED = 'Undecided: no known technique applies, and the search for a solution reached its limit.';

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

/** A step as scripts get it. `reveal` is a digit that comes from the solution, not from a deduction, and `undecided` has no move. */
export interface WrittenStep extends Partial<Drawing> {
  technique: TechniqueId | 'reveal' | 'undecided';
  text: string;
  place: Named[];
  remove: Named[];
  /** Only in classic Sudoku. */
  rating?: number;
  /** A chain in Eureka notation. */
  notation?: string;
  /** In a step that is drawn. */
  statements?: WrittenStatement[];
  /** In a long step that is not: its name, and then a line for each statement, indented by what it rests on. */
  outline?: string[];
}

function named({ cell, digit }: Candidate, { cellName }: Geometry): Named {
  return { cell: cellName(cell), digit };
}

function drawingOf({ houses, cells, marks, links }: Step | Statement, geometry: Geometry): Drawing {
  return {
    houses: houses.map(geometry.houseName),
    cells: cells.map(geometry.cellName),
    marks: marks.map((each) => named(each, geometry)),
    links: links.map(({ from, to, strong }: Link) => ({
      from: named(from, geometry),
      to: named(to, geometry),
      strong,
    })),
  };
}

function writtenStatement(statement: Statement, geometry: Geometry): WrittenStatement {
  const { kind, text, claims, sets, inner } = statement;
  return {
    kind,
    text,
    ...drawingOf(statement, geometry),
    claims: claims.map((claim) => ({ ...named(claim, geometry), isTrue: claim.isTrue })),
    sets: sets.map((cells) => cells.map(geometry.cellName)),
    inner: inner.map((each) => writtenStatement(each, geometry)),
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
export function written(advice: Hint, isDrawn: boolean, variant: Variant): WrittenStep[] {
  if (advice.kind === 'undecided') return [{ technique: 'undecided', text: UNDECIDED, place: [], remove: [] }];
  if (advice.kind === 'beyond') return [{ technique: 'undecided', text: BEYOND, place: [], remove: [] }];
  if (advice.kind === 'reveal') {
    const place = named(advice.candidate, geometryOf(variant));
    const text = `Revealed, not deduced: no known technique applies. In ${advice.isUnique ? 'the' : 'one'} solution, ${place.cell} is ${symbolOf(place.digit)}.`;
    return [{ technique: 'reveal', text, place: [place], remove: [] }];
  }
  if (advice.kind !== 'step') return [];
  const { step } = advice;
  const geometry = geometryOf(variant);
  const { name, reason, statements, notation, move } = describe(step);
  const result: WrittenStep = {
    technique: step.technique,
    text: `${name}: ${reason} ${move}`,
    place: step.place.map((each) => named(each, geometry)),
    remove: step.remove.map((each) => named(each, geometry)),
    rating: isClassic(step.variant) ? step.rating : undefined,
    notation,
  };
  if (isDrawn)
    return [
      {
        ...result,
        ...drawingOf(step, geometry),
        statements: statements.map((each) => writtenStatement(each, geometry)),
      },
    ];
  const proof = outlineOf(statements);
  if (proof.length > SHORT_PROOF) result.outline = [`${name}:`, ...proof, move];
  return [result];
}
