import { automatonOf } from '../automaton.ts';
import type { Skyscraper } from '../rule.ts';
import { boxOf } from '../shape.ts';
import type { RuleKind } from './kind.ts';
import { cellsFrom, framedClue, outsideFault, rangeFault, sideOf } from './outside.ts';

/** A state is the number of digits seen times this, plus the tallest. */
const BASE = 32;

export const skyscraper: RuleKind<Skyscraper> = {
  word: 'skyscraper',
  fields: ['outside', 'count'],
  tool: { title: 'Skyscraper', gesture: 'outside', typed: { field: 'count' } },
  name: (rule, square) => `skyscraper clue of ${rule.count} ${sideOf(rule, square)}`,
  says: () =>
    'A number in a square outside the grid counts the digits that are seen from that side, where a digit hides all smaller ones behind it.',
  conditions(rule, square) {
    const automaton = automatonOf({
      name: `skyscraper clue of ${rule.count}`,
      length: square.size,
      size: square.size,
      read(state, digit, at) {
        const before = state % BASE;
        const [seen, tallest] = [Math.floor(state / BASE) + Number(digit > before), Math.max(before, digit)];
        // The digits of a row differ, so the tallest of the first few is at least their number.
        if (digit === before || tallest <= at) return undefined;
        return (seen === rule.count) === (tallest === square.size) ? seen * BASE + tallest : undefined;
      },
    });
    return [{ type: 'automaton', cells: cellsFrom(rule, square), automaton }];
  },
  draw: (rule) => framedClue(rule, String(rule.count), (centre) => boxOf(0.29, centre)),
  fault: (rule, square) => outsideFault(rule, square) ?? rangeFault(rule.count, square.size),
};
