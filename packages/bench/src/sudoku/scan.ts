import { Random } from '@deduce/core';
import { BLANK, type Cell, CLASSIC_GEOMETRY, digitSet, type Grid, score } from '@deduce/core/sudoku';
import { createBatchScan, createScan, scan, scanBatch } from '@deduce/engine/sudoku';
import type { Peer } from '../peer.ts';
import { stopwatch } from '../stopwatch.ts';
import { type Contender, checkAnswer, type Sample, type Trial } from '../trial.ts';
import { classic, packed, typedBoard } from './boards.ts';
import { scanPeers } from './scan-peer.ts';

const { cellCount } = CLASSIC_GEOMETRY;

/** Powers of two, so that a mask picks the next board. */
const BOARD_COUNT = 512;
const MOST_BOARDS = 8192;

/** Scans a whole board, and packs the score and one cell's candidates into a number that is cheap to compare. */
type Digest = (grid: Grid, cell: Cell) => number;

/** Boards, each with a cell and the digest that the rules give. */
interface Pool {
  boards: readonly Grid[];
  cells: Uint8Array;
  expected: Int32Array;
}

function digestOf(candidates: number, blankCount: number, invalidCount: number): number {
  return (candidates << 16) | (blankCount << 8) | invalidCount;
}

const scanned = createScan();

function byEngine(grid: Grid, cell: Cell): number {
  const { candidates, blankCount, invalidCount } = scan(classic(grid), scanned);
  return digestOf(candidates[cell], blankCount, invalidCount);
}

function byRules(grid: Grid, cell: Cell): number {
  const candidates = CLASSIC_GEOMETRY.cells.map((each) =>
    grid[each] === BLANK ? CLASSIC_GEOMETRY.validDigits(grid, each) : [],
  );
  const { blank, invalid } = score(classic(grid));
  return digestOf(digitSet(candidates[cell]), blank, invalid);
}

function countWrong({ boards, cells, expected }: Pool, digest: Digest, count: number): number {
  const mask = boards.length - 1;
  let wrong = 0;
  for (let item = 0; item < count; item++) {
    const index = item & mask;
    if (digest(boards[index], cells[index]) !== expected[index]) wrong++;
  }
  return wrong;
}

function oneByOne(name: string, digest: Digest, pool: Pool): Contender {
  return {
    name,
    time(count: number): Sample {
      const [seconds, wrong] = stopwatch(() => countWrong(pool, digest, count));
      checkAnswer(wrong === 0, `${wrong} of ${count} scans differ from the rules`);
      return { seconds, checked: true };
    },
  };
}

function inBatches({ boards, cells, expected }: Pool): Contender {
  const batch = packed(boards);
  return {
    name: 'batch scan',
    time(count: number): Sample {
      const found = createBatchScan(boards.length);
      const [seconds] = stopwatch(() => {
        for (let left = count; left > 0; left -= boards.length) scanBatch(batch.subarray(0, left * cellCount), found);
      });
      expected.subarray(0, count).forEach((digest, index) => {
        const candidates = found.candidates[index * cellCount + cells[index]];
        const isRight = digestOf(candidates, found.blankCounts[index], found.invalidCounts[index]) === digest;
        checkAnswer(isRight, 'a scan differs from the rules');
      });
      return { seconds, checked: true };
    },
  };
}

/** The engine's AutoScan, a board at a time and in batches, beside the rules as core states them. */
function trialOn(id: string, title: string, boards: readonly Grid[], random: Random, peers: readonly Peer[]): Trial {
  const cells = Uint8Array.from(boards, () => random.below(cellCount));
  const pool = { boards, cells, expected: Int32Array.from(boards, (board, index) => byRules(board, cells[index])) };
  const contenders = [
    oneByOne('bitmask engine', byEngine, pool),
    oneByOne('plain rule', byRules, pool),
    inBatches(pool),
    ...scanPeers(peers, boards),
  ];
  return { id, title, contenders };
}

export function scanTrial(peers: readonly Peer[]): Trial {
  const random = new Random('scan');
  const boards = Array.from({ length: BOARD_COUNT }, () => typedBoard(random));
  return trialOn('scan', 'AutoScan a board', boards, random, peers);
}

/** A short file is repeated and a long one is sampled evenly, in random order so that any stretch is a fair sample. */
export function scanFileTrial(name: string, file: readonly Grid[], peers: readonly Peer[]): Trial {
  const random = new Random('scan');
  const length = file.length > BOARD_COUNT ? MOST_BOARDS : BOARD_COUNT;
  const boards = Array.from({ length }, (_, index) => file[Math.floor((index * file.length) / length)]);
  return trialOn(`scan/${name}`, `AutoScan a board: ${name}`, random.shuffle(boards), random, peers);
}
