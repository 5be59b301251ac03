import { digitsOf, geometryOf, symbolOf } from '@deduce/core/sudoku';
import { cellsIn, digitsIn } from '../board/candidates.ts';
import { techniqueOf } from '../techniques/catalogue.ts';
import type { Step } from '../techniques/step.ts';
import type { Mention } from '../techniques/technique.ts';
import { cellsByDigits, digitList, list, type Phrases, phrasesOf } from './phrases.ts';
import { markedBy } from './rule-names.ts';
import { fact, type Statement } from './statement.ts';

/** A step in words, in the order that a hint gives them away. */
export interface Description {
  look: string;
  /** The cells and houses that `look` names. */
  focus: Pick<Statement, 'cells' | 'houses'>;
  name: string;
  /** The text of all the statements. */
  reason: string;
  statements: Statement[];
  /** A chain in Eureka notation. */
  notation?: string;
  move: string;
}

function moveOf({ place, remove }: Step, { cellName, cellList }: Phrases): string {
  if (place.length > 0)
    return `Place ${list(place.map(({ cell, digit }) => `${symbolOf(digit)} in ${cellName(cell)}`))}.`;
  // Digits that go from the same cells are said together or, if that is shorter, cells that lose the same digits.
  const digitsByCells = new Map<string, number[]>();
  for (const digit of digitsOf(digitsIn(remove))) {
    const cells = cellList(cellsIn(remove.filter((each) => each.digit === digit)));
    digitsByCells.set(cells, [...(digitsByCells.get(cells) ?? []), digit]);
  }
  const byDigit = [...digitsByCells].map(([cells, digits]) => `${list(digits.map(symbolOf))} from ${cells}`).join('; ');
  if (digitsByCells.size === 1) return `Remove ${byDigit}.`;
  const byCell = cellsByDigits(remove)
    .map(([digits, cells]) => `${digitList(digits)} from ${cellList(cells)}`)
    .join('; ');
  return `Remove ${byCell.length < byDigit.length ? byCell : byDigit}.`;
}

function lookOf(
  mentions: Mention[],
  { cellList, houseList, theRule, geometry }: Phrases,
): Pick<Description, 'look' | 'focus'> {
  const focus: Description['focus'] = { cells: [], houses: [] };
  const words = mentions.map((mention) => {
    if (typeof mention === 'string') return mention;
    if ('houses' in mention) {
      focus.houses.push(...mention.houses);
      return houseList(mention.houses);
    }
    focus.cells.push(...('rule' in mention ? markedBy(mention.rule, geometry) : mention.cells));
    return 'rule' in mention ? theRule(mention.rule) : cellList(mention.cells);
  });
  return { look: words.join(''), focus };
}

/** A reason of one statement, which draws all that its step does. */
function factOf({ houses, cells, place, marks, links }: Step, text: string): Statement {
  return fact(text, { houses, cells: [...new Set(cells.concat(cellsIn(place)))], marks, links });
}

/** Puts a step into words. */
export function describe(step: Step): Description {
  const technique = techniqueOf(step.technique);
  const phrases = phrasesOf(geometryOf(step.variant));
  const { look, name = technique.name, reason, notation } = technique.describe(step, phrases);
  const statements = (step.premises ?? []).concat(typeof reason === 'string' ? factOf(step, reason) : reason);
  const whole = statements.map(({ text }) => text).join(' ');
  const { look: where, focus } = lookOf(look, phrases);
  return { look: where, focus, name, reason: whole, statements, notation, move: moveOf(step, phrases) };
}
