import { expect, test } from 'vitest';
import { deduce } from '../testing/deduce.ts';
import { recordsOf } from '../testing/puzzles.ts';

const sudoku = (...args) => deduce(['sudoku', ...args]);
const records = (...args) => recordsOf(sudoku(...args, '--json').stdout);
/** Two full houses, and then a rectangle of 6s and 7s that can go either way. */
const RECTANGLE = '534..8912672195348198342567859..1423426853791713924856961537284287419635345286100';
const DRAFT = 'sudoku4/thermometer:r1c1r1c2r1c3/odd:r1c1';

test('rules lists every rule, explains one, and guesses at a wrong name', () => {
  const { stdout } = sudoku('rules');
  expect(stdout).toContain('cage:CELLS[:SUM]  e.g. cage:r1c1r1c2r2c1:15\n  No digit repeats, and they make the sum.\n');
  expect(records('count', /sudoku4\/\S+/.exec(stdout)[0])[0].count).toBeGreaterThan(0);
  const [{ formats }] = records('rules', 'nabner');
  expect([formats.includes('fpuzzles'), formats.includes('iss')]).toEqual([true, false]);
  expect(sudoku('rules', 'thermo')).toMatchObject({ code: 2, stderr: expect.stringContaining('mean "thermometer"?') });
});

test('scan --true keeps the digits of some solution, and fails where there is none', () => {
  const [draft, classic, none] = records('scan', '--true', DRAFT, RECTANGLE, `${DRAFT}/even:r1c1`);
  expect([draft.ok, ...draft.candidates.slice(0, 4)]).toEqual([true, '1', '23', '34', '234']);
  expect(classic.candidates.filter(Boolean)).toEqual(['67', '67', '67', '67', '7', '9']);
  expect(none).toMatchObject({ ok: false, problems: ['unsolvable'] });
});

test('a draft gets the steps that hold in every solution, and no reveal', () => {
  const [{ status, steps }] = records('explain', RECTANGLE);
  expect([status, ...steps.map(({ technique }) => technique)]).toEqual(['multiple', 'full-house', 'full-house']);
  const { code, stdout } = sudoku('hint', RECTANGLE, RECTANGLE.replace(/00$/, '79'));
  expect([code, stdout]).toEqual([
    1,
    expect.stringMatching(/^argument:1\nFull house.*\n\nargument:1\nNo known technique/),
  ]);
});

test('validate names a wrong mark, and minimize takes a spare one', () => {
  const [{ suspects }] = records('validate', `${DRAFT}/black-dot:r1c1r1c2:4`);
  expect(suspects).toEqual(['thermometer:r1c1r1c2r1c3', 'black-dot:r1c1r1c2:4']);
  const [{ minimal }] = records('minimize', '--marks', `${DRAFT}/odd:r1c1/givens:1234-3412-2143-4321`);
  expect(minimal).not.toContain('odd:r1c1/odd:r1c1');
  expect(records('validate', minimal)[0].solution).toBe('1234341221434321');
});
