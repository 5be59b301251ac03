// How each type of block in Sudoku Maker's `constraints` is read.
import type { Cell, Digit, Drawing, Place, Rule, Square } from '@deduce/core/sudoku';
import { readCage } from '../fpuzzles/keys.ts';
import { type Item, shown } from '../setters/item.ts';
import { cagesIn, centresOf, drawLines, linesIn, symbolsIn } from './drawings.ts';

/** What a block adds to a puzzle. */
export interface Part {
  rules?: Rule[];
  drawings?: Drawing[];
  /** A rule that Deduce lacks, as a player would say it. */
  lacks?: string;
}

type Reader = (block: Item, regions: readonly number[]) => Part;

function cellsOf(item: Item, value: unknown = item.get('cells')): Cell[] {
  return item.list('cells', value ?? []).map((cell) => item.cell(cell));
}

/** The editor keeps a line of one cell, which states nothing. */
function linesOf(block: Item, key: string = 'lines'): Cell[][] {
  return block
    .list(key)
    .map((line) => cellsOf(block, line))
    .filter((cells) => cells.length > 1);
}

function always(rule: Rule): Reader {
  return () => ({ rules: [rule] });
}

function onCells(make: (cell: Cell) => Rule): Reader {
  return (block) => ({ rules: cellsOf(block).map(make) });
}

function onLines(block: Item, make: (cells: Cell[]) => Rule): Part {
  return { rules: linesOf(block).map(make) };
}

function lackedLines(block: Item, lacks: string): Part {
  const lines = linesOf(block).map((cells) => centresOf(cells, block.square));
  return lines.length === 0 ? {} : { lacks, drawings: drawLines(block, lines) };
}

function need(item: Item, key: string): number {
  const number = item.number(key);
  if (number === undefined) throw item.damaged(`has no "${key}"`);
  return number;
}

/** Each row has the numbers of its cells' left edges, and then of their lower ones. */
function edgeOf(clue: Item): Cell[] {
  const [edge, { size }] = [need(clue, 'edge'), clue.square];
  const [row, along] = [Math.floor(edge / (2 * size)), edge % (2 * size)];
  const cell = row * size + (along % size);
  if (along === 0) throw clue.damaged('lies on the rim of the grid');
  return cellsOf(clue, along < size ? [cell - 1, cell] : [cell, cell + size]);
}

function onEdges(make: (cells: Cell[], value: number, clue: Item) => Rule): Reader {
  return (block) => ({ rules: block.each('clues', 'clue', (clue) => [make(edgeOf(clue), need(clue, 'value'), clue)]) });
}

function xvOf(cells: Cell[], sum: number, clue: Item): Rule {
  if (sum !== 5 && sum !== 10) throw clue.unknown(`the sum ${sum} for an X or a V`);
  return { type: 'xv', cells, mark: sum === 5 ? 'V' : 'X' };
}

/** The ring of cells around the grid is numbered with it, row by row. A clue with no value states nothing. */
function outside(make: (place: Place, value: number, clue: Item) => Rule): Reader {
  const read = (clue: Item): Rule[] => {
    const [number, value, width] = [need(clue, 'outerCell'), clue.number(), clue.square.size + 2];
    if (number >= width * width) throw clue.damaged('is not beside the grid');
    return value === undefined ? [] : [make([Math.floor(number / width) - 1, (number % width) - 1], value, clue)];
  };
  return (block) => ({ rules: block.each('clues', 'clue', read, ['diagonal']) });
}

function littleKillerOf(place: Place, sum: number, clue: Item): Rule {
  const diagonal = clue.get('diagonal');
  if (diagonal !== 1 && diagonal !== -1) throw clue.damaged(`has ${shown(diagonal)} for its "diagonal", need 1 or -1`);
  const down = clue.square.has(place[0] + 1, place[1] - diagonal) ? 1 : -1;
  return { type: 'little-killer', outside: place, step: [down, -down * diagonal], sum };
}

function readQuadruple(clue: Item): Rule[] {
  const [corner, { size }] = [need(clue, 'corner'), clue.square];
  const last = Math.floor(corner / (size + 1)) * size + (corner % (size + 1));
  if ([0, size].includes(corner % (size + 1))) throw clue.unknown('a quadruple on the rim of the grid');
  const cells = cellsOf(clue, [last - size - 1, last - size, last - 1, last]);
  const digits = clue.list('digits').map((digit) => clue.digit(digit));
  return digits.length === 0 ? [] : [{ type: 'quadruple', cells, digits }];
}

function readArrows(item: Item): Rule[] {
  const bulb = cellsOf(item, item.get('bulbCells') ?? []).sort((a, b) => a - b);
  return linesOf(item, 'arrows').map((line) => ({ type: 'arrow', bulb, line }));
}

/** Each group is cells that hold one digit. Those that lie the same way from each other are one shape and its copy. */
function readClones(block: Item): Part {
  const { rowOf, columnOf } = block.square;
  const clones = new Map<string, { cells: Cell[]; copy: Cell[] }>();
  for (const [first, ...others] of linesOf(block, 'groups')) {
    for (const other of others) {
      const way = String([rowOf(other) - rowOf(first), columnOf(other) - columnOf(first)]);
      const clone = clones.get(way) ?? { cells: [], copy: [] };
      clone.cells.push(first);
      clone.copy.push(other);
      clones.set(way, clone);
    }
  }
  return { rules: Array.from(clones.values(), (clone) => ({ type: 'clone', ...clone })) };
}

/** Each group has a bit for each of its digits. `undefined` if a digit is in two. */
function groupsOf(block: Item): Digit[][] | undefined {
  const groups = block.list('groups').map((mask) => block.square.digits.filter((digit) => (Number(mask) >> digit) & 1));
  const isSound = groups.length > 1 && groups.every(({ length }) => length > 0);
  return isSound && new Set(groups.flat()).size === groups.flat().length
    ? groups.sort((one, other) => one[0] - other[0])
    : undefined;
}

/** The low, the middle and the high digits need not be stated. */
function ownGroups(groups: Digit[][], { size, digits }: Square): { groups?: Digit[][] } {
  const areThirds = groups.length === 3 && groups.every(({ length }) => length === size / 3);
  return areThirds && String(groups) === String(digits) ? {} : { groups };
}

function readGroupLines(block: Item): Part {
  const groups = groupsOf(block);
  if (groups?.flat().length !== block.square.size) return lackedLines(block, 'entropic lines with unusual groups');
  const modulus = groups.length;
  return groups.every((group, at) => group.every((digit) => (digit - 1) % modulus === at))
    ? onLines(block, (cells) => ({ type: 'modular', cells, modulus }))
    : onLines(block, (cells) => ({ type: 'entropic', cells, ...ownGroups(groups, block.square) }));
}

function readGlobalGroups(block: Item): Part {
  const groups = groupsOf(block);
  if (groups === undefined) return { lacks: 'global entropy with unusual groups' };
  return { rules: [{ type: 'global-entropy', ...ownGroups(groups, block.square) }] };
}

/** Lines that touch may be meant as one set or as two. */
function readRenbans(block: Item): Part {
  const cells = linesOf(block).flatMap((line) => [...new Set(line)]);
  if (new Set(cells).size < cells.length) return lackedLines(block, 'renban lines that touch');
  return onLines(block, (line) => ({ type: 'renban', cells: line }));
}

function readRegionSums(block: Item, regions: readonly number[]): Part {
  const comesBack = (line: Cell[]): boolean => {
    const visits = line.map((cell) => regions[cell]).filter((region, at, all) => region !== all[at - 1]);
    return new Set(visits).size < visits.length;
  };
  return block.flag('singleRegionTotals') && linesOf(block).some(comesBack)
    ? lackedLines(block, 'region sum lines with one total for each region')
    : onLines(block, (cells) => ({ type: 'region-sum', cells }));
}

function readThermometers(block: Item): Part {
  const type = block.flag('slow') ? 'slow-thermometer' : 'thermometer';
  return { rules: linesOf(block, 'thermometers').map((cells) => ({ type, cells })) };
}

function readWhispers(block: Item): Part {
  const gap = block.number('minDifference') ?? 5;
  return onLines(block, (cells) => ({ type: 'whispers', cells, gap }));
}

function readLookAndSay(block: Item): Part {
  const drawings = cagesIn(block);
  return block.list('cages').length === 0 ? {} : { lacks: 'look-and-say cages', drawings };
}

function readExtraRegion(block: Item): Part {
  const cells = cellsOf(block);
  return cells.length > 1 ? { rules: [{ type: 'extra-region', cells }] } : {};
}

/** By type, its name and its reader. Regions, fog and the negative rules concern several blocks, and are read apart. */
export const BLOCKS: Record<number, [name: string, read?: Reader] | undefined> = {
  0: ['givens'],
  1: ['regions'],
  10: ['diagonal', always({ type: 'diagonal', slope: 'falling' })],
  11: ['diagonal', always({ type: 'diagonal', slope: 'rising' })],
  12: ['anti-king', always({ type: 'anti-king' })],
  13: ['anti-knight', always({ type: 'anti-knight' })],
  14: ['disjoint groups', always({ type: 'disjoint-groups' })],
  15: ['non-consecutive'],
  16: ['global entropy', readGlobalGroups],
  100: ['even cells', onCells((cell) => ({ type: 'even', cell }))],
  101: ['odd cells', onCells((cell) => ({ type: 'odd', cell }))],
  102: ['maximum cells', onCells((cell) => ({ type: 'maximum', cell }))],
  103: ['minimum cells', onCells((cell) => ({ type: 'minimum', cell }))],
  200: ['white dots', onEdges((cells, gap) => ({ type: 'white-dot', cells, gap }))],
  201: ['black dots', onEdges((cells, factor) => ({ type: 'black-dot', cells, factor }))],
  202: ['XV', onEdges(xvOf)],
  300: ['thermometers', readThermometers],
  301: [
    'killer cages',
    (block) => ({
      rules: block.each('cages', 'killer cage', (cage) => (cellsOf(cage).length > 0 ? readCage(cage) : []), ['value']),
    }),
  ],
  302: ['clones', readClones],
  303: ['quadruples', (block) => ({ rules: block.each('clues', 'quadruple', readQuadruple) })],
  304: ['look-and-say cages', readLookAndSay],
  305: ['extra region', readExtraRegion],
  400: ['renban lines', readRenbans],
  401: ['whispers', readWhispers],
  402: ['palindromes', (block) => onLines(block, (cells) => ({ type: 'palindrome', cells }))],
  403: ['between lines', (block) => onLines(block, (cells) => ({ type: 'between', cells }))],
  404: ['region sum lines', readRegionSums],
  405: ['sequence lines', (block) => lackedLines(block, 'sequence lines')],
  406: ['entropic lines', readGroupLines],
  407: [
    'lockout lines',
    (block) => onLines(block, (cells) => ({ type: 'lockout', cells, gap: block.square.size >> 1 })),
  ],
  408: ['arrows', (block) => ({ rules: block.each('bulbsWithArrows', 'arrow', readArrows) })],
  409: ['double arrows', (block) => onLines(block, (cells) => ({ type: 'double-arrow', cells }))],
  500: ['little killers', outside(littleKillerOf)],
  501: ['sandwiches', outside((place, sum) => ({ type: 'sandwich', outside: place, sum }))],
  502: ['X-sums', outside((place, sum) => ({ type: 'x-sum', outside: place, sum }))],
  503: ['skyscrapers', outside((place, count) => ({ type: 'skyscraper', outside: place, count }))],
  504: ['numbered rooms', outside((place, digit) => ({ type: 'numbered-room', outside: place, digit }))],
  600: ['row indexers', onCells((cell) => ({ type: 'indexer', cell, index: 'row' }))],
  601: ['column indexers', onCells((cell) => ({ type: 'indexer', cell, index: 'column' }))],
  2000: ['drawn lines', (block) => ({ drawings: linesIn(block) })],
  2001: ['drawn cages', (block) => ({ drawings: cagesIn(block) })],
  2002: ['drawn symbols', (block) => ({ drawings: symbolsIn(block) })],
  2003: ['rows and columns'],
  4000: ['fog'],
  4001: ['fog triggers'],
};
