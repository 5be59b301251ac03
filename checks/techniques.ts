// Holds `hint --all` to HoDoKu's regression library: the steps of a technique must together cover each expected result.
import assert from 'node:assert/strict';
import { allSteps, describe } from '../packages/coach/src/index.ts';
import { type Candidate, columnOf, rowOf } from '../packages/core/src/sudoku/index.ts';
import { judge } from '../packages/engine/src/sudoku/index.ts';
import { readPuzzles } from '../packages/formats/src/index.ts';
import { corpusLines } from './release/corpus.ts';

const CODES: Record<string, string> = {
  'full-house': '0000',
  'hidden-single': '0002',
  'naked-single': '0003',
  pointing: '0100',
  claiming: '0101',
  'naked-pair': '0200',
  'naked-triple': '0201',
  'naked-quad': '0202',
  'hidden-pair': '0210',
  'hidden-triple': '0211',
  'hidden-quad': '0212',
  'x-wing': '0300',
  swordfish: '0301',
  jellyfish: '0302',
  'finned-x-wing': '0310 0320',
  'finned-swordfish': '0311 0321',
  'finned-jellyfish': '0312 0322',
  skyscraper: '0400',
  'two-string-kite': '0401',
  'empty-rectangle': '0402',
  'turbot-fish': '0403',
  'simple-coloring': '0500 0501',
  'unique-rectangle': '0600 0601 0602 0603 0604 0605',
  'hidden-rectangle': '0606',
  bug: '0610',
  'xy-wing': '0800',
  'xyz-wing': '0801',
  'w-wing': '0803',
  'als-xz': '0901',
  'x-chain': '0701',
  'xy-chain': '0702',
  aic: '0708',
};

const triple = ({ cell, digit }: Candidate): string => `${digit}${rowOf(cell) + 1}${columnOf(cell) + 1}`;
const tallies = { patterns: { covered: 0, cases: 0, need: 0.98 }, chains: { covered: 0, cases: 0, need: 0.9 } };

for (const line of corpusLines('rated/reglib-1.3.txt')) {
  const [, code, , , , removed, placed] = line.split(':');
  const read = readPuzzles(line);
  assert.ok(read.ok && read.value[0].status === 'read', line);
  const { position } = read.value[0];
  const verdict = judge(position.grid);
  assert.ok(verdict.status === 'unique', line);
  const steps = allSteps(position);
  for (const step of steps) {
    const isTrue = ({ cell, digit }: Candidate): boolean => verdict.solution[cell] === digit;
    assert.ok(step.place.every(isTrue) && !step.remove.some(isTrue), `unsound ${step.technique} in ${line}`);
    assert.doesNotMatch(Object.values(describe(step)).join(), /undefined|NaN/);
  }

  const technique = Object.keys(CODES).find((id) => CODES[id].split(' ').includes(code.split('-')[0]));
  if (technique === undefined) continue;
  const found = steps
    .filter((step) => step.technique === technique)
    .flatMap((step) => [...step.place, ...step.remove].map(triple));
  if (code.endsWith('-x')) {
    assert.deepEqual(found, [], `a fail case is found: ${line}`);
    continue;
  }
  const tally = code.startsWith('07') ? tallies.chains : tallies.patterns;
  tally.cases++;
  if (`${removed} ${placed}`.match(/\d{3}/g)?.every((each) => found.includes(each)) === true) tally.covered++;
  else console.log(`not covered: ${line}`);
}

for (const [name, { covered, cases, need }] of Object.entries(tallies)) {
  console.log(`${name}: ${covered} of ${cases} cases covered`);
  assert.ok(covered >= need * cases && cases > 0);
}
