// The use of a law, as a statement.
import { capitalised } from '@deduce/core';
import { type Cell, type DigitSet, digitsOf, type House, symbolOf } from '@deduce/core/sudoku';
import { firstDigit, size } from '../../../board/bits.ts';
import { cellsIn } from '../../../board/candidates.ts';
import { aDigit, agree, digitList, list, theKind } from '../../../words/phrases.ts';
import { type Drawing, makeStatement, type Statement } from '../../../words/statement.ts';
import { sourceStatements } from '../../rules/clue.ts';
import { combinationList } from '../../sums/combinations.ts';
import { equationStatements, equationText } from '../../sums/equation-statements.ts';
import { fits } from '../laws/sets.ts';
import { isSingle, type Loss, type Tie } from '../laws/law.ts';
import type { Use } from './argument.ts';
import { breachOf } from './breach.ts';
import { joined, type Telling, type Told } from './telling.ts';

/** The most sets that a sentence lists, the most cells of a tie that it gives in full, and the most digits of each. */
const [MOST_SETS, MOST_STATED, MOST_DIGITS] = [6, 4, 5];

/** Sentences, the clauses that went into them, and what else they draw. */
type Said = [text: string, told: Told[], drawing: Drawing];

/** `A and B, so C.`, or just `C.` */
function because(clauses: readonly string[], outcome: string): string {
  return capitalised(clauses.length === 0 ? `${outcome}.` : `${joined(clauses)}, so ${outcome}.`);
}

function ofCell(telling: Telling, { premises, losses }: Use, cell: Cell): Said {
  const was = telling.states([cell]);
  const told = telling.sightings(premises);
  const left = telling.known[cell];
  const name = telling.phrases.cellName(cell);
  const seeing = told.clauses.map((clause) => clause.slice(name.length + 1));
  const opening = was[0].includes(' not ') || seeing.length === 0 ? name : `${was[0]}, but`;
  const outcome = losses.length === 0 ? 'has no digit left' : `must be ${digitList(left)}`;
  const text = seeing.length === 0 ? `${name} ${outcome}.` : `${opening} ${seeing[0]}, so it ${outcome}.`;
  return [capitalised(text), [told], { cells: [cell], trues: losses.length === 0 ? [] : telling.marks([cell]) }];
}

function ofPlace(telling: Telling, { premises, losses, topic }: Use, house: House): Said {
  const { houseName, cellName } = telling.phrases;
  const told = telling.recall(premises);
  if (losses.length === 0) {
    const outcome = `${houseName(house)} has no place left for ${aDigit(firstDigit(topic))}`;
    return [because(told.clauses, outcome), [told], { houses: [house] }];
  }
  const [{ cell }] = losses;
  const outcome = `the ${digitList(topic)} of ${houseName(house)} must be in ${cellName(cell)}`;
  return [because(told.clauses, outcome), [told, telling.lose([{ cell, digits: ~topic }])], { houses: [house] }];
}

/** `So r1c7, which sees both, is not 5.` */
function seeingAll(telling: Telling, { losses, topic }: Use, places: readonly Cell[]): string {
  const { cellList, cellName } = telling.phrases;
  const cells = losses.map(({ cell }) => cell).sort((a, b) => a - b);
  const which = ['it', 'both'][places.length - 1] ?? 'them all';
  const filled = cells
    .filter((cell) => size(telling.known[cell] & ~topic) === 1)
    .map((cell) => `${digitList(telling.known[cell] & ~topic)} in ${cellName(cell)}`);
  const left = filled.length === 0 ? '' : ` That leaves ${list(filled)}.`;
  return `So ${cellList(cells)}, which ${agree(cells, 'sees', 'see')} ${which}, ${agree(cells, 'is', 'are')} not ${digitList(topic)}.${left}`;
}

function ofLocked(telling: Telling, use: Use, house: House): Said {
  const { houseName, cellList, geometry } = telling.phrases;
  const told = telling.recall(use.premises);
  const marks = telling.marks(geometry.houses[house], use.topic);
  const outcome = `the ${digitList(use.topic)} of ${houseName(house)} must be in ${cellList(cellsIn(marks), 'or')}`;
  const text = `${because(told.clauses, outcome)} ${seeingAll(telling, use, cellsIn(marks))}`;
  return [text, [told, telling.lose(use.losses)], { houses: [house], marks }];
}

function ofSubset(telling: Telling, { ground, premises, losses, topic }: Use, house: House): Said {
  const { houseName, cellList, geometry } = telling.phrases;
  const isNaked = ground.kind === 'naked';
  const told = isNaked ? telling.sightings(premises) : telling.recall(premises);
  const isMember = (cell: Cell): boolean =>
    isNaked
      ? (telling.known[cell] & ~topic) === 0 && !losses.some((loss) => loss.cell === cell)
      : (telling.known[cell] & topic) !== 0;
  const cells = telling.blanks(geometry.houses[house]).filter(isMember);
  const marks = telling.marks(cells, topic);
  const outcome = isNaked
    ? `${cellList(cells)} can only be ${digitList(topic, 'or')}, and take those digits of ${houseName(house)}`
    : `the ${digitList(topic)} of ${houseName(house)} fit only in ${cellList(cells)}, and fill them`;
  const result = telling.lose(losses);
  return [
    `${because(told.clauses, outcome)} So ${joined(result.clauses)}.`,
    [told, result],
    { houses: [house], marks },
  ];
}

/** What a tie is called, with its equation where the name does not give that away, and what must be lit for it. */
export function tieOf(telling: Telling, tie: Tie): { name: string; opening: string; drawing: Drawing } {
  const { phrases } = telling;
  const { rule, equation, sum, cells } = tie;
  if (equation !== undefined) {
    const { houses, terms } = equation;
    const rules = [...new Set(terms.map((term) => term.rule))];
    const isNamed = houses.length === 0 || rules.length === 1;
    const names = isNamed ? rules.map(phrases.theRule) : [...new Set(rules.map(({ type }) => theKind(type)))];
    const source = list([...(houses.length === 0 ? [] : [phrases.houseList(houses)]), ...names]);
    const named = phrases.ruleDrawing(isNamed ? rules : [], cells);
    const drawing = { ...named, houses: [...houses, ...named.houses], inner: equationStatements(equation, phrases) };
    return { name: 'that sum', opening: `From ${source}, ${equationText(equation.sum, phrases)}. `, drawing };
  }
  const name = phrases.theRule(rule!);
  const inner = sourceStatements({ rule: rule!, cells }, phrases).filter(({ text }) => telling.isNew(text));
  const drawing = { ...phrases.ruleDrawing([rule!], cells), inner };
  if (sum === undefined || tie.sets !== undefined) return { name, opening: '', drawing };
  return { name: 'that sum', opening: `By ${name}, ${equationText(sum, phrases)}. `, drawing };
}

/** `1+4 or 2+3`, or for digits with no sum `123 or 234`. */
export function setList({ sum }: Tie, sets: readonly DigitSet[]): string {
  if (sum !== undefined) return combinationList(sets);
  return list(
    sets.map((set) => digitsOf(set).map(symbolOf).join('')),
    'or',
  );
}

/** The sets of a tie that fit what is known and have some digits, if they are few enough to list. */
function fewSets({ known }: Telling, { sets = [], cells }: Tie, needed: DigitSet = 0): DigitSet[] {
  const fitting = sets.filter((set) => (needed & ~set) === 0 && fits(known, cells, set));
  return fitting.length <= MOST_SETS ? fitting : [];
}

/** The sightings among a use's premises, and then what the cells of its tie can be, unless that has just been said. */
function statesIn(telling: Telling, { premises, losses }: Use, { cells }: Tie): [string, Told] {
  const told = telling.sightings(premises.filter(({ cell }) => cells.includes(cell)));
  const seers = cellsIn(told.links.map(({ to }) => to));
  const isShort = (cell: Cell): boolean => cells.length === 2 || size(telling.known[cell]) <= MOST_DIGITS;
  const isLoser = (cell: Cell): boolean => losses.some((each) => each.cell === cell);
  const matters = (cell: Cell): boolean => {
    if (seers.includes(cell)) return isShort(cell);
    if (premises.some((each) => each.cell === cell)) return true;
    return cells.length <= MOST_STATED && isShort(cell) && !isLoser(cell);
  };
  const stated = telling.blanks(cells).filter(matters);
  const isFresh = stated.every((cell) => telling.latest.includes(cell)) && seers.length === 0;
  const states = isFresh ? [] : telling.states(stated, isShort);
  if (seers.length === 1 && stated.length === 1 && stated[0] === seers[0])
    return [`${told.clauses[0]}, so it is ${digitList(telling.known[seers[0]], 'or')}. `, told];
  const seen = seers.length === 0 ? '' : `${joined(told.clauses)}. `;
  return [states.length === 0 ? seen : `${seen}${seen === '' ? '' : 'Now '}${joined(states)}. `, told];
}

/** `, and only r4c8 can take the 3 or 6`, where that is why the one loser loses what it does. */
function onlyTaker({ known, phrases }: Telling, { cells }: Tie, sets: DigitSet[], losses: Loss[]): string {
  const [{ cell, digits }] = losses;
  const others = cells.reduce((all, each) => (each === cell ? all : all | known[each]), 0);
  const own = sets.map((set) => set & ~others);
  const taken = own.reduce((all, each) => all | each, 0);
  if (losses.length > 1 || own.includes(0) || (taken & digits) !== 0) return '';
  return `, and only ${phrases.cellName(cell)} can take the ${digitList(taken, 'or')}`;
}

function plainCause({ sum, cells }: Tie, name: string): string {
  if (sum === undefined) return `${cells.length > 2 ? 'In every way to fill' : 'By'} ${name},`;
  // `r1c1 = r2c2` is no sum to a reader.
  return cells.length === 2 && sum.total === 0 ? 'So' : `To make ${name},`;
}

function ofTie(telling: Telling, use: Use, tie: Tie): Said {
  const { ground, losses, topic } = use;
  const { cellList, houseName } = telling.phrases;
  const { name, opening, drawing } = tieOf(telling, tie);
  const [states, told] = statesIn(telling, use, tie);
  const marks = telling.marks(tie.cells);
  const sets = fewSets(telling, tie, ground.kind === 'confined' ? topic : 0);
  const isOpen = tie.cells.filter((cell) => !isSingle(telling.known[cell])).length > 1;
  const listed =
    sets.length > 0 && isOpen ? `With these candidates, ${name} can only be ${setList(tie, sets)}` : undefined;
  if (ground.kind === 'held') {
    const places = cellsIn(telling.marks(tie.cells, topic));
    const needs = `${aDigit(firstDigit(topic))}, in ${cellList(places, 'or')}`;
    const held = listed === undefined ? `Every way to fill ${name} has ${needs}` : `${listed}, so it has ${needs}`;
    const text = `${opening}${states}${held}. ${seeingAll(telling, use, places)}`;
    return [text, [told, telling.lose(losses)], { ...drawing, marks }];
  }
  const parts = [told];
  let lead = opening + states;
  if (ground.kind === 'confined') {
    const others = telling.recall(use.premises.filter(({ cell }) => !tie.cells.includes(cell)));
    const places = cellsIn(telling.marks(telling.phrases.geometry.houses[ground.house], topic));
    const outcome = `the ${digitList(topic)} of ${houseName(ground.house)} is in ${cellList(places, 'or')}`;
    lead += `${because(others.clauses, outcome)} `;
    parts.push(others);
    drawing.houses = [...new Set([...(drawing.houses ?? []), ground.house])];
    if (losses.length === 0)
      return [`${lead}But no way to fill ${name} has ${aDigit(firstDigit(topic))}.`, parts, { ...drawing, marks }];
  }
  if (losses.length === 0) return [lead + breachOf(telling, tie, name), parts, { ...drawing, marks }];
  const why = listed === undefined ? plainCause(tie, name) : `${listed}${onlyTaker(telling, tie, sets, losses)}, so`;
  const result = telling.lose(losses);
  const outcome = `${why} ${joined(result.clauses)}.`;
  return [lead + outcome, [...parts, result], { ...drawing, marks: telling.marks(tie.cells) }];
}

function saidOf(telling: Telling, use: Use): Said {
  const { ground } = use;
  if (ground.kind === 'cell') return ofCell(telling, use, ground.cell);
  if ('tie' in ground) return ofTie(telling, use, ground.tie);
  return { place: ofPlace, locked: ofLocked, naked: ofSubset, hidden: ofSubset }[ground.kind](
    telling,
    use,
    ground.house,
  );
}

/** A statement that lights the cells of all that it draws. */
export function say(kind: Statement['kind'], text: string, told: readonly Told[], drawing: Drawing = {}): Statement {
  const [claims, links] = [told.flatMap((each) => each.claims), told.flatMap((each) => each.links)];
  const { cells = [], marks = [], trues = [] } = drawing;
  const isClaimed = (mark: (typeof marks)[number]): boolean =>
    claims.some(({ cell, digit }) => cell === mark.cell && digit === mark.digit);
  const lit = [...new Set([...cells, ...cellsIn([...claims, ...marks, ...trues])])];
  return makeStatement(kind, text, {
    ...drawing,
    claims,
    links,
    cells: lit,
    marks: marks.filter((each) => !isClaimed(each)),
  });
}

/** The statement of a use, unless it only spreads a digit that the reader knows of. */
export function useStatements(telling: Telling, kind: Statement['kind'], use: Use): Statement[] {
  const { ground, losses } = use;
  if (ground.kind === 'cell' && losses.length > 0) {
    telling.spread(ground.cell, losses);
    if (isSingle(telling.known[ground.cell])) return [];
  }
  const [text, told, drawing] = saidOf(telling, use);
  telling.latest = ground.kind === 'cell' ? [ground.cell] : losses.map(({ cell }) => cell);
  return [say(kind, text, told, drawing)];
}
