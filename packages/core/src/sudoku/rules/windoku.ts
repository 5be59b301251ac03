import type { Cell } from '../cell.ts';
import { outlinesOf } from '../shape.ts';
import type { Windoku } from '../rule.ts';
import type { RuleKind } from './kind.ts';

/** The four boxes whose top left cells are r2c2, r2c6, r6c2 and r6c6. */
const WINDOWS: readonly (readonly Cell[])[] = /* @__PURE__ */ [10, 14, 46, 50].map((corner) =>
  [0, 1, 2, 9, 10, 11, 18, 19, 20].map((offset) => corner + offset),
);

export const windoku: RuleKind<Windoku> = {
  word: 'windoku',
  fields: [],
  tool: { title: 'Windoku', gesture: 'switch' },
  name: () => 'window',
  says: () => 'A shaded window holds each digit once.',
  conditions: () => WINDOWS.map((cells, index) => ({ type: 'distinct', cells, name: `window ${index + 1}` })),
  draw: (_, square) => outlinesOf(square, WINDOWS.flat()).map((points) => ({ type: 'area', points, ink: 'shade' })),
  fault: (_, { size }) => (size === 9 ? undefined : 'needs a 9x9 grid'),
};
