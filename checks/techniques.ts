// Holds `hint --all` to HoDoKu's regression library, where the steps of a technique must together cover each expected
// result, and counts the bank's hard puzzles that need no forcing chain. Every step is checked against the solution.
// Without --all, most cases get only their own techniques, and the bank is sampled.
import assert from 'node:assert/strict';
import { boardOf } from '../packages/coach/src/board/board.ts';
import { CATALOGUE, techniqueOf } from '../packages/coach/src/techniques/catalogue.ts';
import { allSteps, type Step } from '../packages/coach/src/index.ts';
import { faultsOf } from '../packages/coach/src/testing/step-faults.ts';
import { climb } from '../packages/coach/src/techniques/ladder.ts';
import { teachingLadder } from '../packages/coach/src/hints/teaching.ts';
import { everyStep } from '../packages/coach/src/techniques/technique.ts';
import {
  CLASSIC,
  type Candidate,
  CLASSIC_GEOMETRY,
  type Grid,
  gridOf,
  startPosition,
} from '../packages/core/src/sudoku/index.ts';
import { judge } from '../packages/engine/src/sudoku/index.ts';
import { readPuzzles } from '../packages/formats/src/index.ts';
import { corpusLines, oneIn } from './release/corpus.ts';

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

const CHAINS = 'x-chain xy-chain aic continuous-loop grouped-chain';
const SETS = 'als-xz als-xy-wing als-chain death-blossom';

/** HoDoKu divides these up differently, so a case may be covered by any of several techniques. */
const ADVANCED: Record<string, string> = {
  '0502 0503': 'simple-coloring 3d-medusa x-chain',
  '0607 0608': 'avoidable-rectangle',
  '0703': 'remote-pair',
  '0706 0707': CHAINS,
  '0709 0710 0711': `${CHAINS} ${SETS}`,
  '0902 0903 0904': `${CHAINS} ${SETS}`,
  '1101': 'sue-de-coq',
};

const tallies = {
  patterns: { covered: 0, cases: 0, need: 0.98 },
  chains: { covered: 0, cases: 0, need: 0.9 },
  advanced: { covered: 0, cases: 0, need: 0.97 },
};

const { rowOf, columnOf } = CLASSIC_GEOMETRY;
const triple = ({ cell, digit }: Candidate): string => `${digit}${rowOf(cell) + 1}${columnOf(cell) + 1}`;

function solutionOf(grid: Grid): Grid {
  const verdict = judge({ variant: CLASSIC, givens: grid });
  assert.ok(verdict.status === 'unique', grid.join(''));
  return verdict.solution;
}

function checkStep(step: Step, solution: Grid, where: string): void {
  const isTrue = ({ cell, digit }: Candidate): boolean => solution[cell] === digit;
  if (!step.place.every(isTrue) || step.remove.some(isTrue)) assert.fail(`unsound ${step.technique} in ${where}`);
}

/** The techniques that may cover a code, and the tally that it counts in. */
function rulesFor(code: string): [string[], keyof typeof tallies] | undefined {
  const family = Object.keys(ADVANCED).find((codes) => codes.split(' ').includes(code));
  if (family !== undefined) return [ADVANCED[family].split(' '), 'advanced'];
  const technique = Object.keys(CODES).find((id) => CODES[id].split(' ').includes(code));
  return technique === undefined ? undefined : [[technique], code.startsWith('07') ? 'chains' : 'patterns'];
}

for (const [index, line] of corpusLines('rated/reglib-1.3.txt').entries()) {
  const [, code, , , , removed, placed] = line.split(':');
  const read = readPuzzles(line);
  assert.ok(read.ok && read.value[0].status === 'read', line);
  const { position } = read.value[0];
  const solution = solutionOf(position.grid);
  const rules = rulesFor(code.split('-')[0]);
  const own = CATALOGUE.filter(({ id }) => rules?.[0].includes(id) === true);
  const steps = oneIn(10)(line, index)
    ? allSteps(position)
    : own.flatMap(({ find }) => everyStep(find, boardOf(position)));
  for (const step of steps) checkStep(step, solution, line);
  // One step of each technique is put into words.
  for (const step of new Map(steps.map((each) => [each.technique, each])).values()) {
    assert.deepEqual(faultsOf(step, boardOf(position), solution), [], line);
  }

  if (rules === undefined) continue;
  const found = steps
    .filter(({ technique }) => rules[0].includes(technique))
    .flatMap((step) => [...step.place, ...step.remove].map(triple));
  if (code.endsWith('-x')) {
    assert.deepEqual(found, [], `a fail case is found: ${line}`);
    continue;
  }
  const tally = tallies[rules[1]];
  tally.cases++;
  if (`${removed} ${placed}`.match(/\d{3}/g)?.every((each) => found.includes(each)) === true) tally.covered++;
  else console.log(`not covered: ${line}`);
}

for (const [name, { covered, cases }] of Object.entries(tallies))
  console.log(`${name}: ${covered} of ${cases} cases covered`);

/** Whether the hints come to a point at which only a forcing chain is left. */
function needsForcingChain(puzzle: Grid): boolean {
  const solution = solutionOf(puzzle);
  const where = puzzle.join('');
  const board = boardOf(startPosition({ variant: CLASSIC, givens: puzzle }));
  const unforced = teachingLadder(board).filter((search) => search !== techniqueOf('forcing-chain').find);
  return !climb(board, unforced, (step) => {
    checkStep(step, solution, where);
    return true;
  });
}

// Plain chains solve every puzzle that is rated below aligned exclusion of a triple.
const forced = corpusLines('rated/bank.txt')
  .map((line) => line.split(/\s+/))
  .filter(([, , rating]) => Number(rating) >= 7.5)
  .filter(oneIn(5))
  .map(([, cells]) => gridOf(cells));
const spared = forced.filter((puzzle) => !needsForcingChain(puzzle)).length;
console.log(`forcing chains: the hints need none in ${spared} of the ${forced.length} puzzles rated 7.5 or more`);

for (const [name, { covered, cases, need }] of Object.entries(tallies))
  assert.ok(covered >= need * cases && cases > 0, name);
assert.ok(2 * spared >= forced.length && forced.length > 0, 'forcing chains');
