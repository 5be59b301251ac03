import { counted } from '@deduce/core';
import { BLANK, CLASSIC_GEOMETRY, type Grid, makeGrid } from '@deduce/core/sudoku';
import { type Peer, peerContender } from '../peer.ts';
import { type Contender, checkAnswer } from '../trial.ts';

const { cells, cellName, digits } = CLASSIC_GEOMETRY;

/** So many answers are about 150 MB. */
const MAX_COUNT = 200_000;

/**
 * Throws unless a line has nine marks for each cell and, for a blank, each mark is its digit if that is a candidate and
 * a dot or a 0 if not.
 */
function checkLine(line: string, board: Grid): void {
  checkAnswer(
    line.length === 9 * board.length,
    `its line for ${makeGrid(board)} has ${counted(line.length, 'character')}, not 729`,
  );
  for (const cell of cells.filter((each) => board[each] === BLANK)) {
    const candidates = CLASSIC_GEOMETRY.validDigits(board, cell);
    const right = digits.map((digit) => (candidates.includes(digit) ? digit : '.')).join('');
    const given = line.slice(9 * cell, 9 * cell + 9);
    if (given.replaceAll('0', '.') !== right)
      checkAnswer(false, `${cellName(cell)} of ${makeGrid(board)} is ${right}, not ${given}`);
  }
}

/** Peers that read a board a line, and print a line of its candidates. Every answer is checked against the rules. */
export function scanPeers(peers: readonly Peer[], boards: readonly Grid[]): Contender[] {
  return peers.map((peer) => {
    /** For each board, a line that is known to be right. */
    const passed: string[] = [];
    const check = (output: string, asked: number[]): boolean => {
      const lines = output.match(/[^\r\n]+/gu) ?? [];
      checkAnswer(
        lines.length === asked.length,
        `it printed ${counted(lines.length, 'line')} for ${counted(asked.length, 'board')}`,
      );
      asked.forEach((index, at) => {
        if (lines[at] === passed[index]) return;
        checkLine(lines[at], boards[index]);
        passed[index] = lines[at];
      });
      return true;
    };
    return peerContender(peer, boards.map(makeGrid), check, MAX_COUNT);
  });
}
