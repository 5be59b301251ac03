// A game ID of Simon Tatham's Solo is `3x3xk:givens,walls,sums`. A jigsaw, `9j`, has its regions' walls after the givens.
import { counted } from '@deduce/core';
import {
  boxRegions,
  type Cell,
  CLASSIC,
  isClassic,
  isJigsaw,
  MAX_SIZE,
  MIN_SIZE,
  NO_REGION,
  type Position,
  startPosition,
  ruleWords,
  Square,
  type Variant,
} from '@deduce/core/sudoku';
import { malformed, otherSize, type Reading, stated, unsupported } from './entry.ts';
import { cagesOf, partsJoining, patchesOf } from './partition.ts';
import { quoted } from './printable.ts';

/** The size, then the kind, the symmetry and the difficulty in any order, and a description or a random seed. */
export const SOLO_ID = /([1-9]\d?)(?:x([1-9]\d?))?((?:[jxka]|[rm]d?\d|d[tbiaeu]){0,6})([:#])(\S+)/;
/** `a` to `z` stand for so many blank cells, or open edges. */
const LETTERS = '_abcdefghijklmnopqrstuvwxyz';
const LONGEST_RUN = 26;
const MAX_KILLER = 9;

/** The inner edges: between left and right row by row, then between up and down column by column. */
function edgesOf(square: Square): [Cell, Cell][] {
  const downs = square.pairs([1, 0]).sort(([one], [other]) => square.columnOf(one) - square.columnOf(other));
  return [...square.pairs([0, 1]), ...downs];
}

function parseNumbers(what: string, text: string, { cellCount }: Square): number[] | string {
  const stray = /[^\da-z_]/.exec(text);
  if (stray !== null) return `${quoted(stray[0])} has no place among the ${what}`;
  const runs = text.match(/\d+|[a-z]/g) ?? [];
  const count = runs.reduce((sum, run) => sum + Math.max(LETTERS.indexOf(run), 1), 0);
  if (count !== cellCount) return `the ${what} fill ${counted(count, 'cell')}, need ${cellCount}`;
  return runs.flatMap((run) => (/\d/.test(run) ? Number(run) : new Array<number>(LETTERS.indexOf(run)).fill(0)));
}

/** Each letter is some open edges and then a wall, but `z` has no wall. A last wall stands after the last edge. */
function parseWalls(what: string, text: string, square: Square): number[] | string {
  const edges = edgesOf(square);
  // Solo reads `z` as 26 edges, and writes it for 25.
  for (const longest of /^[a-z_]{1,500}$/.test(text) ? [LONGEST_RUN, LONGEST_RUN - 1] : []) {
    const drawn = text.replace(/./g, (run) =>
      run === 'z' ? ' '.repeat(longest) : `${' '.repeat(LETTERS.indexOf(run))}|`,
    );
    const open = edges.filter((_, at) => drawn[at] === ' ');
    if (drawn.length === edges.length + 1) return partsJoining(square, open);
  }
  return `the walls of the ${what} do not fit a ${square.size}x${square.size} grid`;
}

function parseGame(size: number, height: number, kind: string, parts: string[]): Position | string {
  const square = new Square(size);
  const due = 1 + (kind.includes('j') ? 1 : 0) + (kind.includes('k') ? 2 : 0);
  if (parts.length !== due) return `it has ${counted(parts.length, 'part')} between commas, need ${due}`;
  const givens = parseNumbers('givens', parts[0], square);
  if (typeof givens === 'string') return givens;
  const high = givens.findIndex((digit) => digit > size);
  if (high >= 0) return `${givens[high]} at ${square.cellName(high)} is not a digit from 1 to ${size}`;
  const regions = kind.includes('j') ? parseWalls('regions', parts[1], square) : boxRegions(size, height);
  if (typeof regions === 'string') return regions;
  const walls = kind.includes('k') ? parseWalls('cages', parts[due - 2], square) : [];
  if (typeof walls === 'string') return walls;
  const sums = kind.includes('k') ? parseNumbers('sums', parts[due - 1], square) : [];
  const cages = typeof sums === 'string' ? sums : cagesOf(square, walls, sums);
  if (typeof cages === 'string') return cages;
  const slopes = kind.includes('x') ? (['falling', 'rising'] as const) : [];
  const rules = [...slopes.map((slope) => ({ type: 'diagonal' as const, slope })), ...cages];
  const variant: Variant = { size, regions, rules };
  return startPosition({ givens: Uint8Array.from(givens), variant: isClassic(variant) ? CLASSIC : variant });
}

/** Reads a match of `SOLO_ID`. */
export function readSolo([, first, second, kind, mark, description]: string[]): Reading {
  const size = Number(first) * Number(second ?? (kind.includes('j') ? 1 : first));
  if (size < MIN_SIZE || size > MAX_SIZE) return otherSize(size);
  if (mark === '#') return unsupported('a Solo random seed, which is not decoded; copy the game ID instead');
  const position = parseGame(size, Number(first), kind, description.replace(/[.,;)]$/, '').split(','));
  return typeof position === 'string' ? malformed(`Solo ID: ${position}`) : stated(position);
}

function makeNumbers(numbers: ArrayLike<number>): string {
  const spread = Array.from(numbers, (number) => (number === 0 ? '.' : `(${number})`)).join('');
  return spread.replace(/\.{1,26}|\)\(|[()]/g, (run) =>
    run[0] === '.' ? LETTERS[run.length] : run === ')(' ? '_' : '',
  );
}

function makeWalls(labels: readonly number[], square: Square): string {
  const drawn = edgesOf(square).map(([one, other]) => (labels[one] === labels[other] ? ' ' : '|'));
  return `${drawn.join('')}|`.replace(/ {26}| {0,25}\|/g, (run) => LETTERS[run.replace('|', '').length]);
}

/** For each cell, the index of its cage among the rules, or -1. */
function cageLabels({ rules }: Variant, { cells }: Square): number[] {
  return cells.map((cell) => rules.findIndex((rule) => rule.type === 'cage' && rule.cells.includes(cell)));
}

/** Why Solo cannot hold a puzzle, if it cannot. */
export function soloRefusal({ variant }: Position): string | undefined {
  const { size, regions, rules } = variant;
  const square = new Square(size);
  const others = ruleWords(variant).filter((word) => !['diagonal', 'jigsaw', 'killer'].includes(word));
  if (others.length > 0) return `has no ${others.join(' or ')} rule`;
  if (new Set(rules.flatMap((rule) => (rule.type === 'diagonal' ? [rule.slope] : []))).size === 1)
    return 'holds both diagonals or neither';
  const isInOnePiece = (labels: readonly number[]): boolean =>
    new Set(patchesOf(square, labels)).size === new Set(labels).size;
  if (regions.includes(NO_REGION) || !isInOnePiece(regions))
    return 'needs regions that fill the grid, each in one piece';
  const cages = rules.filter((rule) => rule.type === 'cage');
  if (cages.length === 0) return undefined;
  if (size > MAX_KILLER) return `holds killers only up to ${MAX_KILLER}x${MAX_KILLER}`;
  const labels = cageLabels(variant, square);
  if (labels.includes(-1) || cages.flatMap(({ cells }) => cells).length > square.cellCount || !isInOnePiece(labels))
    return 'needs cages that fill the grid and do not overlap, each in one piece';
  return cages.some(({ sum, cells }) => sum === undefined || cells.length < 2)
    ? 'needs a sum and at least two cells in every cage'
    : undefined;
}

/** The game ID of a puzzle that `soloRefusal` does not refuse. */
export function makeSolo({ givens, variant }: Position): string {
  const { size, regions, rules } = variant;
  const square = new Square(size);
  const words = ruleWords(variant);
  const width = regions.findIndex((region) => region !== regions[0]);
  const parts = [makeNumbers(givens), ...(isJigsaw(variant) ? [makeWalls(regions, square)] : [])];
  if (words.includes('killer')) {
    const sums = new Uint8Array(square.cellCount);
    for (const rule of rules) if (rule.type === 'cage') sums[Math.min(...rule.cells)] = rule.sum ?? 0;
    parts.push(makeWalls(cageLabels(variant, square), square), makeNumbers(sums));
  }
  const shape = isJigsaw(variant) ? `${size}j` : `${size / width}x${width}`;
  return `${shape}${words.includes('diagonal') ? 'x' : ''}${words.includes('killer') ? 'k' : ''}:${parts.join()}`;
}
