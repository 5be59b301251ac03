import { BLANK, candidates, CELLS, columnOf, PEERS, type Position } from '@deduce/core/sudoku';
import { drawBands, type Format, groupsOf, PLAIN } from './format.ts';

/** Readers take a single digit for a filled cell unless a peer lists it too. Braces mark where that would be wrong. */
function cellTexts(position: Position): string[] {
  const lists = CELLS.map((cell) => candidates(position, cell).join(''));
  return lists.map((list, cell) => {
    if (position.givens[cell] !== BLANK) return `${position.givens[cell]}`;
    if (position.grid[cell] !== BLANK) return `+${position.grid[cell]}`;
    if (list.length > 1) return list;
    const listed = list !== '' && PEERS[cell].some((peer) => lists[peer].length > 1 && lists[peer].includes(list));
    return listed ? list : `{${list}}`;
  });
}

function row(groups: string[][]): string {
  return `| ${groups.map((group) => group.join('  ')).join(' | ')} |`;
}

function record(position: Position): string {
  const texts = cellTexts(position);
  const widths = Array.from({ length: 9 }, () => 1);
  for (const cell of CELLS) widths[columnOf(cell)] = Math.max(widths[columnOf(cell)], texts[cell].length);
  const rule = `+${groupsOf(3, widths)
    .map(([a, b, c]) => '-'.repeat(a + b + c + 6))
    .join('+')}+`;
  const padded = texts.map((text, cell) => text.padEnd(widths[columnOf(cell)]));
  return `${rule}\n${drawBands(padded, row, rule)}${rule}\n`;
}

export const pencilmarks: Format = {
  ...PLAIN,
  description: 'A grid of candidates, as forums use',
  keepsProgress: true,
  separator: '\n',
  record,
};
