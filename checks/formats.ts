// Reads every file of formats/, messy/ and unread/, and compares it with the answer in that folder's manifest.tsv.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { geometryOf, makeGrid, makeSetup } from '../packages/core/src/sudoku/index.ts';
import { judge } from '../packages/engine/src/sudoku/index.ts';
import { type Entry, entryAt, readInput } from '../packages/formats/src/index.ts';
import { corpusLines, corpusPath } from './release/corpus.ts';

/** What `validate` makes of an entry, or `failed` for a file that it cannot read. */
interface Outcome {
  word: string;
  text: string;
}

function outcomeOf(entry: Entry): Outcome {
  if (entry.status !== 'read') return { word: entry.status, text: entry.message };
  const { position, solution, missingSolution } = entry;
  const isRight =
    solution === undefined ||
    (geometryOf(position.variant).isWon(solution) &&
      position.givens.every((given, cell) => [0, solution[cell]].includes(given)));
  const word = missingSolution !== undefined ? 'missing-solution' : isRight ? judge(position).status : 'wrong-solution';
  // A sukaku's manifest has only its givens.
  const isSukaku = position.variant.rules.some(({ type }) => type === 'candidates');
  return { word, text: isSukaku ? makeGrid(position.givens) : makeSetup(position) };
}

async function outcomesOf(name: string): Promise<Outcome[]> {
  const path = corpusPath(name);
  const outcomes: Outcome[] = [];
  for (const file of statSync(path).isDirectory() ? readdirSync(path).map((each) => `${path}/${each}`) : [path]) {
    for await (const part of readInput([readFileSync(file)], { name: file })) {
      if (part.status === 'failed') outcomes.push({ word: 'failed', text: part.reason });
      else if (part.status === 'read')
        outcomes.push(...Array.from(part.batch.lines, (_, index) => outcomeOf(entryAt(part.batch, index))));
    }
  }
  return outcomes;
}

const isRefused = ({ word }: Outcome): boolean => ['malformed', 'unsupported', 'failed'].includes(word);
const isSolved = ({ word }: Outcome): boolean => !word.endsWith('-solution');

function isRight(outcomes: Outcome[], [expected, count, first, last]: string[]): boolean {
  const hasAll = outcomes.length === Number(count);
  const isRead =
    hasAll &&
    !outcomes.some(isRefused) &&
    outcomes.every(isSolved) &&
    outcomes[0].text === first &&
    [undefined, outcomes.at(-1)!.text].includes(last);
  const answers: Record<string, boolean> = {
    read: isRead,
    pass: hasAll && outcomes.every(({ word }) => word === 'unique'),
    fail: outcomes.some(({ word }) => word !== 'unique'),
    unsupported: hasAll && outcomes.every(({ word }) => word === 'unsupported'),
    'wrong-solution': !outcomes.some(isRefused) && outcomes.some(({ word }) => word === 'wrong-solution'),
    'read or refuse': isRead || outcomes.every(({ word }) => word === 'unsupported'),
    'read-or-fail': isRead || outcomes.some(isRefused),
    'read-or-refuse':
      isRead ||
      (outcomes.some(isRefused) &&
        outcomes.every((each) => isRefused(each) || ['unique', 'missing-solution'].includes(each.word))),
  };
  return answers[expected];
}

const wrong: string[] = [];
for (const folder of ['formats', 'messy', 'unread']) {
  const rows = corpusLines(`${folder}/manifest.tsv`)
    .slice(1)
    .map((row) => row.split('\t'));
  for (const [file, expected, count, first, last] of rows) {
    const outcomes = await outcomesOf(`${folder}/${file}`);
    const answer = [expected, count, first, ...(folder === 'formats' ? [last] : [])];
    if (!isRight(outcomes, answer))
      wrong.push(`${folder}/${file} should ${expected}: ${JSON.stringify(outcomes.slice(0, 4))}`);
  }
  console.log(`${folder}: ${rows.length} files`);
}
assert.ok(wrong.length === 0, wrong.join('\n'));
console.log('Each gets its right answer');
