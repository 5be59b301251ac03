// Shares the grids of a call between the lanes and the serial search, so that no answer depends on the other grids.
import { readGrid, writeGrid } from './bytes';
import { FEW_LANES, judgeInLanes, SEVERAL } from './lanes';
import { search, SOLUTIONS, STACK } from './search';

/** Whether the last grid had several solutions. Such grids come in runs. This saves time, and changes no answer. */
let expectsSeveral = false;

// @inline
function searchGrid(grid: usize, guessesSimply: bool): u8 {
  readGrid(grid, STACK);
  return <u8>search(2, guessesSimply);
}

/** Of several solutions, the two that are shown are always the first that the simple guess leads to. */
function judgeAlone(grid: usize, solution: usize, status: usize): void {
  let found = searchGrid(grid, expectsSeveral);
  if (found === SEVERAL && !expectsSeveral) found = searchGrid(grid, true);
  expectsSeveral = found === SEVERAL;
  store<u8>(status, found);
  if (found > 0) writeGrid(SOLUTIONS, solution);
}

/** Writes each grid's number of solutions, up to 2, and its first solution or blanks. Returns how many have none. */
export function judgeGrids(grids: usize, solutions: usize, statuses: usize, count: usize): i32 {
  let next: usize = 0;
  for (; next < count && (expectsSeveral || count - next < <usize>FEW_LANES); next++) {
    judgeAlone(grids + next * 81, solutions + next * 81, statuses + next);
  }
  if (next < count) judgeInLanes(grids + next * 81, solutions + next * 81, statuses + next, count - next);
  for (; next < count; next++) {
    const found = load<u8>(statuses + next);
    expectsSeveral = found === SEVERAL;
    if (found >= SEVERAL) judgeAlone(grids + next * 81, solutions + next * 81, statuses + next);
  }

  let unsolved = 0;
  for (let index: usize = 0; index < count; index++) {
    if (load<u8>(statuses + index) > 0) continue;
    memory.fill(solutions + index * 81, 0, 81);
    unsolved++;
  }
  return unsolved;
}
