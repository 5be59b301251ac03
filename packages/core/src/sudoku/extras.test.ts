import { expect, test } from 'vitest';
import { valueOf } from '../result.ts';
import { colourOf, type Drawing, MAX_DRAWINGS } from './drawing.ts';
import { type Extras, extrasOf, withExtras } from './extras.ts';
import { gridOf } from './grid.ts';
import { makeSetup, parseSetup } from './setup.ts';
import { boxedVariant } from './variant.ts';

const solution = gridOf('1234341221434321');
const text: Drawing = { type: 'text', at: [-0.5, 1], height: 0.4, text: '<b>a__b.u/50%:</b>', angle: -45 };
// prettier-ignore
const drawings: Drawing[] = [
  { type: 'line', points: [[0.5, 0.5], [2.5, 1.125]], width: 0.25, colour: '#67f067' },
  { type: 'circle', at: [1, 0.5], width: 0.3, height: 0.3, fill: '#ffffff', colour: '#000000', isOver: true },
  text,
  { type: 'cage', cells: [0, 1], text: '?' },
  { type: 'shade', cells: [15], fill: '#ff000080' },
];

test.each<Extras['fog']>([
  { lit: [] },
  { lit: [0], triggers: [] },
  { lit: [], triggers: [{ cells: [0, 1], lights: [5] }] },
])('extras travel in a setup, which needs no quoting: %j', (fog) => {
  const about = valueOf(withExtras({ lacks: 'sequence lines' }, { drawings, solution, fog }, 4));
  const setup = makeSetup({ givens: new Uint8Array(16), variant: { ...boxedVariant(4), about } });
  expect(setup).toMatch(/^[\w%/:.-]+$/);
  const { variant } = valueOf(parseSetup(setup));
  expect(valueOf(extrasOf(variant))).toEqual({ drawings, solution, fog });
  expect(variant.about).toMatchObject({
    lacks: 'sequence lines',
    unread: 'lines, circles, texts, cages, shaded cells',
  });
});

test('a solution that play does not need is not kept', () => {
  expect(valueOf(withExtras({ title: 'Plain', prose: '' }, { solution }, 4))).toEqual({ title: 'Plain' });
});

test.each<[Extras, string]>([
  [{ drawings: [{ ...text, at: [1e9, 0] }] }, 'drawing 1 has a bad "at"'],
  [{ drawings: [text, { ...text, height: Number.NaN }] }, 'drawing 2 has a bad "height"'],
  [{ drawings: [{ ...text, text: 'a'.repeat(201) }] }, '200 characters at most'],
  [{ drawings: [{ ...text, colour: 'url(x)' }] }, 'a bad "colour"'],
  [{ drawings: Array.from({ length: MAX_DRAWINGS + 1 }, () => text) }, 'more than 5000 drawings'],
  [{ fog: { lit: [16] } }, 'the fog must list cells'],
  [{ fog: { lit: [] }, solution: solution.slice(1) }, 'the solution must be 16 digits'],
])('bad extras are refused with the reason: %#', (extras, reason) => {
  expect(withExtras({}, extras, 4)).toEqual({ ok: false, error: expect.stringContaining(reason) });
});

test('a colour has one spelling, and anything else is none', () => {
  expect(['#F80', '#ff8800FF', 'rgb(255, 136, 0)', 'rgba(255,136,0,1)'].map(colourOf)).toEqual(
    Array(4).fill('#ff8800'),
  );
  expect(['#0000', 'none', 'constructor', 'rgb(999,0,0)', 7].map(colourOf)).toEqual(Array(5).fill(undefined));
});
