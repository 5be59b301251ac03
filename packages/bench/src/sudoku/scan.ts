import { Random } from '@deduce/core';
import { BLANK, type Cell, CELL_COUNT, CELLS, digitSet, type Grid, score, validDigits } from '@deduce/core/sudoku';
import { createScan, scan } from '@deduce/engine/sudoku';
import { stopwatch } from '../stopwatch.ts';
import { type Contender, demand, type Sample, type Trial } from '../trial.ts';
import { scribbledBoard } from './boards.ts';

/** A power of two, so that a mask picks the next board. */
const BOARD_COUNT = 512;

/** Scans a whole board, and packs the score and one cell's candidates into a number that is cheap to compare. */
type Digest = (grid: Grid, cell: Cell) => number;

const scanned = createScan();

function byEngine(grid: Grid, cell: Cell): number {
  const { candidates, blankCount, invalidCount } = scan(grid, scanned);
  return (candidates[cell] << 16) | (blankCount << 8) | invalidCount;
}

function byRules(grid: Grid, cell: Cell): number {
  const candidates = CELLS.map((each) => (grid[each] === BLANK ? validDigits(grid, each) : []));
  const { blank, invalid } = score(grid);
  return (digitSet(candidates[cell]) << 16) | (blank << 8) | invalid;
}

/** The engine's AutoScan beside the rules as core states them. */
export function scanTrial(): Trial {
  const random = new Random('scan');
  const boards = Array.from({ length: BOARD_COUNT }, () => scribbledBoard(random));
  const cells = Uint8Array.from(boards, () => random.below(CELL_COUNT));
  const expected = Int32Array.from(boards, (board, index) => byRules(board, cells[index]));
  const countWrong = (digest: Digest, count: number): number => {
    let wrong = 0;
    for (let item = 0; item < count; item++) {
      const index = item & (BOARD_COUNT - 1);
      if (digest(boards[index], cells[index]) !== expected[index]) wrong++;
    }
    return wrong;
  };
  const contender = (name: string, digest: Digest): Contender => ({
    name,
    time(count: number): Sample {
      const [seconds, wrong] = stopwatch(() => countWrong(digest, count));
      demand(wrong === 0, `${wrong} of ${count} scans differ from the rules`);
      return { seconds, checked: true };
    },
  });
  return {
    id: 'scan',
    title: 'AutoScan a board',
    contenders: [contender('bitmask engine', byEngine), contender('plain rule', byRules)],
  };
}
