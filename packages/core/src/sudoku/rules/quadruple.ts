import { automatonOf } from '../automaton.ts';
import { digitSet, symbolOf } from '../digit.ts';
import type { Quadruple } from '../rule.ts';
import { midpointOf, rimOf, type Shape } from '../shape.ts';
import type { RuleKind } from './kind.ts';

const CELL_COUNT = 4;

export const quadruple: RuleKind<Quadruple> = {
  word: 'quadruple',
  fields: ['cells', 'digits'],
  tool: { title: 'Quadruple', gesture: 'corner', typed: { field: 'digits', most: () => CELL_COUNT, repeats: true } },
  name: ({ cells, digits }, { cellName }) =>
    `quadruple of ${digits.map(symbolOf).join(' ')} from ${cellName(cells[0])}`,
  says: () => 'The digits in a circle on a corner stand in the four cells around it.',
  conditions({ cells, digits }, { size, cellName }) {
    if (new Set(digits).size === CELL_COUNT) {
      return [
        { type: 'distinct', cells, name: `the quadruple from ${cellName(cells[0])}` },
        { type: 'combination', cells, sets: [digitSet(digits)] },
      ];
    }
    // A state has a bit for each of the circle's digits that has been found.
    const automaton = automatonOf({
      name: `quadruple of ${digits.join()}`,
      length: CELL_COUNT,
      size,
      read(found, digit, at) {
        const index = digits.findIndex((each, bit) => each === digit && ((found >> bit) & 1) === 0);
        const next = index < 0 ? found : found | (1 << index);
        return at < CELL_COUNT - 1 || next + 1 === 1 << digits.length ? next : undefined;
      },
    });
    return [{ type: 'automaton', cells, automaton }];
  },
  draw({ cells, digits }, square) {
    const [x, y] = midpointOf(square, [cells[0], cells[3]]);
    const symbols = digits.map(symbolOf).join('');
    const rows = symbols.length > 2 ? [symbols.slice(0, 2), symbols.slice(2)] : [symbols];
    const points = rimOf(0.28, [x, y]);
    return [
      { type: 'area', points, ink: 'paper', isOver: true },
      ...rows.map((text, row): Shape => {
        const at = [x, y + 0.22 * (row - (rows.length - 1) / 2)] as const;
        return { type: 'label', at, text, height: 0.2, ink: 'ink', isOver: true };
      }),
      { type: 'line', points, width: 0.025, ink: 'ink', isClosed: true, isOver: true },
    ];
  },
  fault({ cells, digits }, square) {
    if (!square.blocks().some((block) => String(block) === String(cells)))
      return 'must have the four cells around a corner, in reading order';
    const isSound = digits.length > 0 && digits.length <= CELL_COUNT;
    return isSound && digits.every((digit) => square.digits.includes(digit))
      ? undefined
      : `needs one to four digits from 1 to ${square.size}`;
  },
};
