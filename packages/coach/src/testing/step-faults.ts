// What tests and checks hold every step to.
import { type Candidate, type Geometry, type Grid, isClassic } from '@deduce/core/sudoku';
import type { Board } from '../board/board.ts';
import { cellsIn } from '../board/candidates.ts';
import type { Step } from '../techniques/step.ts';
import { describe, type Description } from '../words/describe.ts';
import { markedBy, nameOf as ruleNameOf } from '../words/rule-names.ts';
import type { Statement } from '../words/statement.ts';
import { proofFaults } from './proof-faults.ts';

type Lit = Description['focus'];

const NUMBERS = String.raw`\d+(?:(?:, \d+)* (?:and|or) \d+\b)?`;
const HOUSES_NAMED = new RegExp(
  String.raw`\b(row|column|region|window|disjoint group)(?:s (${NUMBERS})| (\d+))`,
  'giu',
);

/** A cell or a claim twice running, unless the first is part of a rule's name. */
const STUTTER =
  /(?<!\b(?:at|from|to|through) |between \w+ and )(r\d+c\d+(?: is \w)?)(?:,? or(?: else)?| and|,) \1(?! is)\b/;

/** The cells and houses that a text names, read as a player would read it. */
function namedIn(text: string, { cells, cellName, houses, houseName }: Geometry): Lit {
  const cellNames: string[] = text.match(/r\d+c\d+/g) ?? [];
  const numbered = [...text.matchAll(HOUSES_NAMED)].flatMap(([, kind, many, one]) =>
    (many ?? one).split(/\D+/).map((number) => `${kind.toLowerCase()} ${number}`),
  );
  const isNamed = (name: string): boolean =>
    name.startsWith('the ') ? text.toLowerCase().includes(name) : numbered.includes(name);
  const named = [...houses.keys()].filter((house) => isNamed(houseName(house)));
  // A house can be named by a cell: `the extra region at r1c1`.
  const inNames = named.flatMap((house) => houseName(house).split(' '));
  return {
    cells: cells.filter((cell) => cellNames.includes(cellName(cell)) && !inNames.includes(cellName(cell))),
    houses: named,
  };
}

function covers(lit: Lit, named: Lit): boolean {
  return (
    named.cells.every((cell) => lit.cells.includes(cell)) && named.houses.every((house) => lit.houses.includes(house))
  );
}

function drawnBy({ marks, claims, links }: Statement): Candidate[] {
  return [...marks, ...claims, ...links.flatMap(({ from, to }) => [from, to])];
}

/** The texts of the statements, and of their inner proofs, that name something which they do not light. */
function unlit(statements: Statement[], geometry: Geometry): string[] {
  return statements.flatMap((statement) => {
    const { text, houses, cells, sets, inner } = statement;
    // A cage that holds every digit is a house too, and may be lit as either.
    const caged = houses.flatMap((house) => (geometry.houseName(house).includes('cage') ? geometry.houses[house] : []));
    const lit = [...cells, ...sets.flat(), ...caged, ...cellsIn(drawnBy(statement))];
    const whole = [...geometry.houses.keys()].filter((house) =>
      geometry.houses[house].every((cell) => lit.includes(cell)),
    );
    const isLit = covers({ houses: [...houses, ...whole], cells: lit }, namedIn(text, geometry));
    return [...(isLit ? [] : [text]), ...unlit(inner, geometry)];
  });
}

/** What is wrong with a step on a board, or with its words. */
export function faultsOf(step: Step, board: Board, solution: Grid): string[] {
  const { geometry } = board;
  const { cellName, cells, houses } = geometry;
  const nameOf = ({ cell, digit }: Candidate): string => `${digit}${cellName(cell)}`;
  const isTrue = ({ cell, digit }: Candidate): boolean => solution[cell] === digit;
  const { look, focus, name, reason, statements, notation = '', move } = describe(step);
  const drawn = statements.flatMap(drawnBy);
  const moves = [...step.place, ...step.remove];
  const words = [look, name, reason, notation, move].join('\n');
  const names = new Set(cells.map(cellName));

  // A rule that is named is lit whole.
  const rules = geometry.variant.rules.filter((rule) =>
    new RegExp(`${ruleNameOf(rule, geometry)}(\\.| and)`).test(look),
  );
  const marked = rules.flatMap((rule) => markedBy(rule, geometry));
  const reading = marked.length === 0 ? namedIn(look, geometry) : { houses: [], cells: marked };
  const dark = unlit(statements, geometry);
  const checks = {
    [`does not light just what "${look}" names`]: !covers(focus, reading) || !covers(reading, focus),
    'points at nothing': focus.cells.length + focus.houses.length === 0,
    [`does not light all that "${dark[0]}" names`]: dark.length > 0,
    'names a cell outside its move': !covers({ houses: [], cells: cellsIn(moves) }, namedIn(move, geometry)),
    'is unsound': !step.place.every(isTrue) || step.remove.some(isTrue),
    'has no move, or one twice': moves.length === 0 || new Set(moves.map(nameOf)).size < moves.length,
    'moves or draws what is no candidate': ![...moves, ...drawn].every(({ cell, digit }) => board.has(cell, digit)),
    'draws what is no house': statements.some((each) => each.houses.some((house) => !(house in houses))),
    'names what is no cell': (`${look} ${reason} ${move}`.match(/r\d+c\d+/g) ?? []).some((each) => !names.has(each)),
    'calls a falsehood a fact': statements.some(
      ({ kind, claims }) => kind === 'fact' && claims.some((claim) => claim.isTrue !== isTrue(claim)),
    ),
    'starts with a consequence': statements[0].kind === 'consequence',
    'links a candidate to itself': step.links.some(({ from, to }) => nameOf(from) === nameOf(to)),
    'says the same thing twice over': STUTTER.test(reason),
    'has a gap in its words': /undefined|NaN| {2}| [.,]/.test(words),
    'has a malformed move': !/^(Place|Remove) [1-9A-G]\b.* r\d+c\d+\.$/.test(move),
  };
  return [
    ...Object.entries(checks).flatMap(([fault, isFound]) => (isFound ? `${name} ${fault}: ${reason}` : [])),
    ...(isClassic(step.variant) ? [] : proofFaults(statements, step, board).map((fault) => `${name}: ${fault}`)),
  ];
}
