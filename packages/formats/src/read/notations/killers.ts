// The strings in which programs and sites pass a 9x9 killer around. None has givens.
import { counted } from '@deduce/core';
import { boxedVariant, CLASSIC_GEOMETRY as SQUARE, emptyGrid, startPosition } from '@deduce/core/sudoku';
import { malformed, type Reading, stated } from '../../entry.ts';
import { cagesOf, partsJoining, patchesOf } from '../../partition.ts';
import { quoted } from '../../printable.ts';
import { withRules } from '../kinds.ts';
import type { Notation } from './notation.ts';

/** The signs that join a cell to a neighbour's cage, with the step to that neighbour. */
const POINTERS: Record<string, [down: number, right: number] | undefined> = {
  '<': [0, -1],
  '>': [0, 1],
  '^': [-1, 0],
  v: [1, 0],
  '`': [-1, -1],
  "'": [-1, 1],
  ',': [1, -1],
  '.': [1, 1],
};
const SUMS = '0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghij';

function killer(labels: readonly number[], sums: readonly number[]): Reading {
  const cages = cagesOf(SQUARE, labels, sums);
  if (typeof cages === 'string') return malformed(cages);
  return stated(startPosition({ givens: emptyGrid(), variant: boxedVariant(9, cages) }));
}

/** SudokuWiki has a colour for each cell, and then two digits for each, which are the sum in a cage's first. */
export function readColoured(code: string): Reading | undefined {
  const [, colours, sums] = /^(\d+),(\d+)$/.exec(code) ?? [];
  if (colours === undefined) return undefined;
  if (colours.length !== SQUARE.cellCount || sums.length !== 2 * SQUARE.cellCount)
    return malformed(`the killer has ${colours.length} colours and ${sums.length} digits of sums, need 81 and 162`);
  return killer(patchesOf(SQUARE, colours), sums.match(/../g)!.map(Number));
}

/** With progress, it has two characters for each cell: its sum times 8, and its colour from 0. */
export function readPackedColours(code: string): Reading {
  const values = code.match(/../g)!.map((pair) => Number.parseInt(pair, 32));
  const [colours, sums] = [values.map((value) => value % 8), values.map((value) => value >> 3)];
  return killer(patchesOf(SQUARE, colours), sums);
}

/** JSudoku has a number for each cell: its cage's sum times 256, and the cage's number. `d` adds the diagonals. */
function readNumbered(text: string): Reading {
  const [, diagonals, , ...fields] = text.replace(/:$/, '').split(':');
  const stray = fields.find((field) => !/^\d{1,5}$/.test(field));
  if (stray !== undefined) return malformed(`${quoted(stray)} in the killer is not a number`);
  if (fields.length !== SQUARE.cellCount) return malformed(`the killer has ${counted(fields.length, 'cell')}, need 81`);
  const reading = killer(
    fields.map((field) => Number(field) % 256),
    fields.map((field) => Number(field) >> 8),
  );
  return diagonals === 'd' ? withRules(reading, ['diagonal']) : reading;
}

/** Each cell is a sum, or points to a neighbour in its cage. */
function readPointed(text: string): Reading {
  if (text.length !== SQUARE.cellCount) return malformed(`the killer has ${counted(text.length, 'cell')}, need 81`);
  const pairs: number[][] = [];
  for (const cell of SQUARE.cells) {
    const [step, where] = [POINTERS[text[cell]], `${quoted(text[cell])} at ${SQUARE.cellName(cell)} of the killer`];
    if (step === undefined && !SUMS.includes(text[cell])) return malformed(`${where} is neither a sum nor an arrow`);
    if (step === undefined) continue;
    const next = SQUARE.ray([SQUARE.rowOf(cell), SQUARE.columnOf(cell)], step).at(0);
    if (next === undefined) return malformed(`${where} points out of the grid`);
    pairs.push([cell, next]);
  }
  const sums = Array.from(text, (sign) => Math.max(SUMS.indexOf(sign), 0));
  return killer(partsJoining(SQUARE, pairs), sums);
}

/** Whether a word is mostly arrows, of which some point up and some left, among several sums. */
function isPointed(word: string): boolean {
  const count = (signs: RegExp): number => word.match(signs)?.length ?? 0;
  const hasArrows = count(/[<>^v]/g) >= word.length * 0.4 && count(/[<>]/g) >= 5 && count(/[\^v]/g) >= 5;
  return hasArrows && new Set(word.match(/[\dA-Za-j]/g)).size >= 4;
}

export const numberedKiller: Notation = { inText: { pattern: /3x3:d?:k:[^\s"',]*/, read: readNumbered } };

export const colouredKiller: Notation = {
  inText: { pattern: /(?<!\d)[1-9]{78,84},(?=\d{0,20}00)\d{159,165}(?!\d)/, read: readColoured },
};

export const pointedKiller: Notation = {
  inText: {
    pattern: /(?<![^\s"])(?=[^\s"]{0,9}[<>])[^\s"]{40,160}(?![^\s"])/,
    read: (word) => (isPointed(word) ? readPointed(word) : undefined),
  },
};
