// The search for digits that go in each of a few cases.
import { digitBit } from '@deduce/core/sudoku';
import { members } from '../../../board/bits.ts';
import type { Loss } from '../laws/law.ts';
import { fits } from '../laws/sets.ts';
import type { Argument, Supposing } from './argument.ts';
import { type Guess, guessOf } from './guess.ts';
import { cheapest, lawsIn, MOST_CUT, MOST_SHORTENED, type Suppositions } from './suppositions.ts';
import type { LawSet, Supposed } from './trial.ts';

const MOST_CASES = 5;

type Split = Pick<Argument & { kind: 'cases' }, 'house' | 'tie'> & { options: Supposed[] };

/** The ways to split a board into a few cases. */
function splits(on: Suppositions): Split[] {
  const { base } = on;
  const { houses, cells, digits } = on.tables.geometry;
  const byCell = cells.map((cell) => ({ options: members(base[cell]).map((index) => guessOf(cell, 1 << index)) }));
  const byPlace = houses.flatMap((own, house) =>
    digits.map(digitBit).map((bit) => ({
      house,
      options: own.filter((cell) => (base[cell] & bit) !== 0).map((cell) => guessOf(cell, bit)),
    })),
  );
  const bySet = on.trial.laws.flatMap(({ ground }) => {
    if (ground.kind !== 'tie' || ground.tie.sets === undefined) return [];
    const { tie } = ground;
    const sets = ground.tie.sets.filter((set) => fits(base, tie.cells, set));
    return { tie, options: sets.map((set) => ({ cells: tie.cells, digits: set })) };
  });
  return [...byCell, ...byPlace, ...bySet].filter(({ options: { length } }) => length > 1 && length <= MOST_CASES);
}

/** The digits that go in every case that has no contradiction. */
function commonLosses(on: Suppositions, options: Supposed[], allowed?: LawSet[]): Loss[] {
  const gone = on.base.slice();
  options.forEach((option, at) => {
    let end = allowed === undefined && 'key' in option ? on.settled.get((option as Guess).key) : undefined;
    if (end === undefined && on.start(option).follow(Infinity, allowed?.[at]) === 'broken') return;
    end ??= on.trial.digits;
    for (let cell = 0; cell < gone.length; cell++) gone[cell] &= ~end[cell];
  });
  const losses: Loss[] = [];
  gone.forEach((digits, cell) => digits !== 0 && losses.push({ cell, digits }));
  // Where every case has a contradiction, the board has no solution.
  return losses.some(({ cell, digits }) => digits === on.base[cell]) ? [] : losses;
}

export function byCases(on: Suppositions): Supposing | undefined {
  const found = splits(on).flatMap((split) => commonLosses(on, split.options).map((loss) => ({ split, loss })));
  const likely = cheapest(found, MOST_CUT, ({ split, loss }) => split.options.length ** 2 / on.worthOf([loss]));
  const argued = likely.flatMap(({ split: { options, ...subject }, loss }) => {
    const cases = options.flatMap((option) => on.caseOf(option, [loss]) ?? []);
    return cases.length < options.length ? [] : { kind: 'cases' as const, ...subject, cases, losses: [loss] };
  });
  const improved = cheapest(argued, MOST_SHORTENED, (each) => on.costOf(each)).flatMap((argument) => {
    const cases = argument.cases.map((each) => on.shortened(each, argument.losses));
    // The same laws may show more.
    const allowed = cases.map((each) => on.only(lawsIn(each)));
    const losses = commonLosses(
      on,
      cases.map(({ supposed }) => supposed),
      allowed,
    );
    const wider = cases.flatMap(({ supposed }, at) => on.caseOf(supposed, losses, allowed[at]) ?? []);
    const isWhole = losses.length > 0 && wider.length === cases.length;
    return [{ ...argument, cases }, ...(isWhole ? [{ ...argument, cases: wider, losses }] : [])];
  });
  return cheapest(improved, 1, (each) => on.costOf(each)).at(0);
}
