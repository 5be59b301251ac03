// Fits a case that has been cut to what its reader knows at each line.
import { digitBit, digitSet, digitsOf } from '@deduce/core/sudoku';
import { type Digits, isSingle, type Loss } from '../laws/law.ts';
import type { Case, Use } from './argument.ts';
import { shows } from './cut.ts';
import type { Trial } from './trial.ts';

/** A tie's premises, without the digits that it takes from their cells by itself. */
function premisesOf(trial: Trial, { law, ground, topic, premises, losses }: Use, known: Digits): Loss[] {
  if (ground.kind !== 'tie' || losses.length === 0) return premises;
  const view = known.slice();
  for (const { cell, digits } of premises) view[cell] &= ~digits;
  const goals = [...losses];
  return premises.filter(({ cell, digits }) => {
    const unsaid = digits & known[cell];
    if (unsaid === 0 || !losses.some((each) => each.cell === cell)) return true;
    view[cell] |= unsaid;
    const goal = { cell, digits: unsaid };
    const isNeeded = !shows(trial, trial.laws[law], view, topic, [...goals, goal]);
    if (isNeeded) view[cell] &= ~unsaid;
    else goals.push(goal);
    return isNeeded;
  });
}

/** The digits that the board's cells lack, and with which a tie would show less. */
export function absencesOf(trial: Trial, { law, ground, topic, losses }: Use, known: Digits, base: Digits): Loss[] {
  if (!('tie' in ground)) return [];
  const [view, all] = [known.slice(), base.reduce((union, digits) => union | digits)];
  return ground.tie.cells.flatMap((cell) => {
    if (isSingle(known[cell])) return [];
    const digits = digitsOf(all & ~base[cell]).filter((digit) => {
      view[cell] |= digitBit(digit);
      if (shows(trial, trial.laws[law], view, topic, losses)) return false;
      view[cell] &= ~digitBit(digit);
      return true;
    });
    return { cell, digits: digitSet(digits) };
  });
}

/**
 * A case in which each tie says all that it shows of the cells that it narrows, from what the reader knows by then. A cut
 * keeps only the premises that are needed, and would have `r1c1 is 4`, and so `r2c1 is 1, 3 or 4`, at a V. With the board's
 * `base`, it also finds each tie's absences.
 */
export function spelledOut(trial: Trial, { supposed, lines }: Case, before: Digits, base?: Digits): Case {
  const { laws, outcome } = trial;
  const known = before.slice();
  const take = (losses: Loss[]): void => {
    for (const { cell, digits } of losses) known[cell] &= ~digits;
  };
  take(supposed.cells.map((cell) => ({ cell, digits: ~supposed.digits })));
  const spelled = lines.map((line) => {
    if ('lines' in line) {
      const inner = spelledOut(trial, line, known);
      take([{ cell: line.supposed.cells[0], digits: line.supposed.digits }]);
      return inner;
    }
    const premises = premisesOf(trial, line, known);
    take(premises);
    // What a placed digit takes from its peers is said only where it is a premise.
    if (line.ground.kind === 'cell') return line;
    const isTie = line.ground.kind === 'tie' && outcome.of(laws[line.law], known, line.topic) && !outcome.isBroken;
    const losses = isTie ? line.losses.map(({ cell }) => ({ cell, digits: outcome.lostBy(cell) })) : line.losses;
    const absences = base && absencesOf(trial, { ...line, losses }, known, base);
    take(losses);
    return { ...line, premises, losses, absences };
  });
  return { supposed, lines: spelled };
}
