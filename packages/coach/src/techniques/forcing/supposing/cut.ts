// Cuts a trial's moves down to those that its end needs.
import { ANY, type Digits, isSingle, type Law, type Loss } from '../laws/law.ts';
import type { Case, Use } from './argument.ts';
import { REFUTED, SUPPOSED, type Supposed, type Trial } from './trial.ts';

/** Whether a law takes some digits from cells; with no losses, whether it is broken. */
export function shows({ outcome }: Trial, law: Law, view: Digits, topic: number, losses: Loss[]): boolean {
  if (!outcome.of(law, view, topic)) return false;
  if (losses.length === 0) return outcome.isBroken;
  return losses.every(({ cell, digits }) => (digits & ~outcome.lostBy(cell)) === 0);
}

/**
 * The use of a law that has just been taken back. It gives the cells their lost digits again, one at a time, and those
 * without which the law would no longer show as much are its premises. It tries first to do without losses that nothing
 * else needs, and among those the latest, which have the longest proofs.
 */
function useOf(trial: Trial, cause: number, topic: number, needed: Loss[], needs: Digits): Use {
  const { losers, lost, moves, causes, outcome } = trial;
  const law = trial.laws[cause];
  const view = trial.digits.slice();
  const earlier: number[] = [];
  for (let at = trial.lossCount - 1; at >= 0; at--) if (trial.reads(cause, losers[at])) earlier.push(at);
  const restores = (cell: number, digits: number): boolean => {
    view[cell] |= digits;
    if (shows(trial, law, view, topic, needed)) return true;
    view[cell] &= ~digits;
    return false;
  };
  for (const isPaidFor of trial.isCellLaw(cause) ? [] : [false, true]) {
    for (const at of earlier) {
      const cell = losers[at];
      const paid = causes[moves[at]] === SUPPOSED ? ANY : needs[cell];
      const digits = lost[at] & (isPaidFor ? paid : ~paid);
      if (digits === 0 || restores(cell, digits) || isSingle(digits)) continue;
      for (let rest = digits; rest !== 0; rest &= rest - 1) restores(cell, rest & -rest);
    }
  }
  const premises = earlier
    .map((at) => ({ cell: losers[at], digits: lost[at] & ~view[losers[at]] }))
    .filter(({ digits }) => digits !== 0);
  for (const { cell, digits } of premises) needs[cell] |= digits;
  outcome.of(law, view, topic);
  const losses = needed.map(({ cell }) => ({ cell, digits: outcome.lostBy(cell) }));
  const isSilent =
    trial.isCellLaw(cause) && needed.length > 0 && !earlier.some((at) => trial.isCellLaw(causes[moves[at]]));
  return { law: cause, ground: law.ground, topic, premises, losses, isSilent };
}

/** Where a tie is the last to narrow a cell to one digit, it says what the cell sees too, and so places the digit. */
function foldSingle(single: Use, lines: Case['lines'], at: number): void {
  const { ground } = single;
  if (ground.kind !== 'cell' || single.isSilent || single.losses.length === 0) return;
  const isOwn = ({ cell }: Loss): boolean => cell === ground.cell;
  const last = lines.findLast((line, nth) => nth < at && ('lines' in line || line.losses.some(isOwn)));
  if (last === undefined || 'lines' in last || last.ground.kind !== 'tie') return;
  const { digits } = last.losses.find(isOwn)!;
  const seen = single.premises.reduce((all, each) => all | each.digits, 0) & ~digits;
  last.premises = [...last.premises.filter((each) => !isOwn(each)), { cell: ground.cell, digits: seen }];
  single.isSilent = true;
}

/**
 * Takes a trial back to before the supposition that is its move `first`, and gives the case: the lines that lead to its
 * contradiction, if it has one, and to the losses in `needs`. Those that it needs of earlier moves are left in `needs`.
 */
export function cut(trial: Trial, supposed: Supposed, first: number, needs: Digits): Case {
  const lines: Case['lines'] = [];
  for (let move = trial.moveCount - 1; move >= first; move--) {
    const { isBroken, losers, lost } = trial;
    const [cause, topic] = [trial.causes[move], trial.topics[move]];
    const needed: Loss[] = [];
    for (let at = trial.starts[move]; at < trial.lossCount; at++) {
      const digits = lost[at] & needs[losers[at]];
      if (digits !== 0) needed.push({ cell: losers[at], digits });
      needs[losers[at]] &= ~digits;
    }
    trial.undo(move);
    if (cause === SUPPOSED || (needed.length === 0 && !isBroken)) continue;
    if (cause === REFUTED) {
      const inner = { cells: [needed[0].cell], digits: needed[0].digits };
      trial.suppose(inner).follow();
      // The inner case must not claim losses that it makes itself, but which the lines after it need from elsewhere.
      const own = new Uint16Array(needs.length);
      lines.push(cut(trial, inner, move, own));
      own.forEach((digits, cell) => (needs[cell] |= digits));
    } else lines.push(useOf(trial, cause, topic, needed, needs));
  }
  lines.reverse().forEach((line, at) => 'losses' in line && foldSingle(line, lines, at));
  return { supposed, lines };
}
