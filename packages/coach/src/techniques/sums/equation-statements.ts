// Sums as equations, and why they hold.
import { capitalised } from '@deduce/core';
import type { Cell, House } from '@deduce/core/sudoku';
import { byType, numeral, type Phrases } from '../../words/phrases.ts';
import { fact, type Statement } from '../../words/statement.ts';
import type { Equation, Term } from './equations.ts';
import type { Sum } from './support.ts';

/** The most cages whose sums a sentence lists, and the most cells, filled ones too, of an equation that it shows. */
const [MOST_CAGES, MOST_CELLS] = [6, 10];

/** `5`, or `2 × 5`. */
export function times(weight: number, what: string): string {
  return Math.abs(weight) === 1 ? what : `${Math.abs(weight)} × ${what}`;
}

/** `r1c2 + r1c3 = r1c1 + 4`: an equation with no minus in it. */
export function equationText({ cells, weights, total }: Sum, { cellName }: Phrases): string {
  const sides = [1, -1].map((side) => [
    ...cells.flatMap((cell, at) => (side * weights[at] > 0 ? times(weights[at], cellName(cell)) : [])),
    ...(side * total < 0 ? [String(Math.abs(total))] : []),
  ]);
  return sides.map((side) => side.join(' + ') || '0').join(' = ');
}

/** `Rows 1 and 2 each hold each digit once, so they add up to 2 × 45 = 90.` */
export function housesStatement(houses: House[], { houseList, geometry: { size } }: Phrases): Statement {
  const [area, each] = [capitalised(houseList(houses)), (size * (size + 1)) / 2];
  const text =
    houses.length === 1
      ? `${area} holds each digit once, so it adds up to ${each}.`
      : `${area} each hold each digit once, so they add up to ${houses.length} × ${each} = ${houses.length * each}.`;
  return fact(text, { houses });
}

/** `The cages at r1c1 and r1c5 make 20 + 18 = 38.` */
export function cagesText(cages: readonly { cells: readonly Cell[]; total: number }[], { cellList }: Phrases): string {
  const caged = cages.reduce((all, { total }) => all + total, 0);
  if (cages.length > MOST_CAGES) return `${capitalised(numeral(cages.length))} cages there make ${caged} together.`;
  const inOrder = cages.toSorted((a, b) => Math.min(...a.cells) - Math.min(...b.cells));
  const corners = cellList(inOrder.map(({ cells }) => Math.min(...cells)));
  if (cages.length === 1) return `The cage at ${corners} makes ${caged}.`;
  return `The cages at ${corners} make ${inOrder.map(({ total }) => total).join(' + ')} = ${caged}.`;
}

function termsText(terms: Term[], phrases: Phrases): string {
  const isCage = ({ rule }: Term): boolean => rule.type === 'cage';
  const cages = [-1, 1]
    .map((sign) => terms.filter((term) => isCage(term) && term.sign === sign).map(({ sum }) => sum))
    .flatMap((sums) => (sums.length === 0 ? [] : cagesText(sums, phrases)));
  const sentences = byType(terms.filter((term) => !isCage(term))).map((alike) => {
    const subject = capitalised(phrases.theRules([...new Set(alike.map(({ rule }) => rule))]));
    const verb = alike.every(({ rule }) => rule === alike[0].rule) ? 'gives' : 'give';
    return `${subject} ${verb} ${alike.map(({ sum }) => equationText(sum, phrases)).join('; ')}.`;
  });
  return [...cages, ...sentences].join(' ');
}

/** Why an equation holds, in up to three statements. */
export function equationStatements({ houses, terms, whole, sum }: Equation, phrases: Phrases): Statement[] {
  const drawing = phrases.ruleDrawing(
    terms.map(({ rule }) => rule),
    terms.flatMap((term) => term.sum.cells),
  );
  const { size } = phrases.geometry;
  const isPlain = terms.every(({ sign }) => sign === (houses.length > 0 ? -1 : 1));
  // An arrow has cells on both sides, and no number to take away.
  const use = terms.every((term) => term.sum.total === 0) ? 'Use that to replace cells in' : 'Take that from';
  const lead = !isPlain
    ? 'Set these sums against each other, so that the cells which they share cancel out'
    : houses.length > 0
      ? `${use} the ${(houses.length * size * (size + 1)) / 2}`
      : 'Add them together';
  const [before, after] = [whole, sum].map((each) => equationText(each, phrases));
  const isShown = whole.cells.length <= MOST_CELLS || before === after;
  const outcome = isShown
    ? `${lead}: ${before}.${before === after ? '' : ` With the digits that are placed, ${after}.`}`
    : `${lead}, and put in the digits that are placed: ${after}.`;
  return [
    ...(houses.length === 0 ? [] : [housesStatement(houses, phrases)]),
    fact(termsText(terms, phrases), { ...drawing, houses: [...houses, ...drawing.houses] }),
    fact(outcome, { houses, cells: [...whole.cells] }),
  ];
}
