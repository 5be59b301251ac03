// A board as 324 choices, of each of which exactly one option is true. It makes cells and houses one case.
import { type Candidate, type Cell, CLASSIC_GEOMETRY, type Digit, type House } from '@deduce/core/sudoku';
import { lowest } from '../../board/bits.ts';
import type { Board } from '../../board/board.ts';
import { CELL_COUNT, CELLS, DIGITS, FIRST_COLUMN, FIRST_REGION, HOUSE_COUNT, housesAt } from '../../board/classic.ts';

/** A candidate as one number: `cell * 9 + digit - 1`. */
export type Node = number;
export const NODE_COUNT = CELL_COUNT * 9;

export function candidateOf(node: Node): Candidate {
  return { cell: (node / 9) | 0, digit: (node % 9) + 1 };
}

/** Whether two candidates cannot both be true: two digits of a cell, or one digit in two peers. */
export function exclude(one: Node, other: Node): boolean {
  const near = (one / 9) | 0;
  const far = (other / 9) | 0;
  return near === far ? one !== other : one - near * 9 === other - far * 9 && (housesAt(near) & housesAt(far)) !== 0;
}

/** Which digit goes in a cell, or where a digit goes in a house. The cells come first, then the houses by digit. */
export type Choice = number;
export const CHOICE_COUNT = CELL_COUNT + HOUSE_COUNT * 9;

/** Some options of one choice, as nine bits: a `DigitSet`, or `Places`. */
export type Options = number;
export const ALL_OPTIONS = 0x1ff;

/** The open `Options` of every choice. */
export type Choices = Uint16Array;

/** A candidate is an option in four choices, and the scale goes through them in this order. */
export type Side = number;
export const IN_CELL: Side = 0;
export const IN_REGION: Side = 1;
const IN_ROW: Side = 2;
const IN_COLUMN: Side = 3;
export const SIDE_COUNT = 4;

/** Some sides: bit `s` is side `s`. */
export type Sides = number;

export function sideOfHouse(house: House): Side {
  return house < FIRST_COLUMN ? IN_ROW : house < FIRST_REGION ? IN_COLUMN : IN_REGION;
}

export function houseChoice(house: House, digit: Digit): Choice {
  return CELL_COUNT + house * 9 + digit - 1;
}

export function isCellChoice(choice: Choice): boolean {
  return choice < CELL_COUNT;
}

/** The house and digit of a choice that is not a cell's. */
export function partsOf(choice: Choice): { house: House; digit: Digit } {
  return { house: Math.floor((choice - CELL_COUNT) / 9), digit: ((choice - CELL_COUNT) % 9) + 1 };
}

const NODES = new Uint16Array(CHOICE_COUNT * 9);
const SIDES = new Uint8Array(CHOICE_COUNT);
const CHOICES = new Uint16Array(NODE_COUNT * SIDE_COUNT);
const OPTIONS = new Uint16Array(NODE_COUNT * SIDE_COUNT);

function enter(cell: Cell, digit: Digit, side: Side, choice: Choice, index: number): void {
  const node = cell * 9 + digit - 1;
  NODES[choice * 9 + index] = node;
  SIDES[choice] = side;
  CHOICES[node * SIDE_COUNT + side] = choice;
  OPTIONS[node * SIDE_COUNT + side] = 1 << index;
}

for (const digit of DIGITS) {
  for (const cell of CELLS) enter(cell, digit, IN_CELL, cell, digit - 1);
  CLASSIC_GEOMETRY.houses.forEach((cells, house) => {
    cells.forEach((cell, place) => enter(cell, digit, sideOfHouse(house), houseChoice(house, digit), place));
  });
}

export function sideOf(choice: Choice): Side {
  return SIDES[choice];
}

/** One of a candidate's four choices. */
export function choiceOf(node: Node, side: Side): Choice {
  return CHOICES[node * SIDE_COUNT + side];
}

/** A candidate's own bit in the options of that choice. */
export function optionOf(node: Node, side: Side): Options {
  return OPTIONS[node * SIDE_COUNT + side];
}

/** The candidate that is the first of some options. */
export function firstNode(choice: Choice, options: Options): Node {
  return NODES[choice * 9 + lowest(options)];
}

/** The candidates that are some options, in order. */
export function nodesOf(choice: Choice, options: Options): Node[] {
  const nodes: Node[] = [];
  for (let rest = options; rest !== 0; rest &= rest - 1) nodes.push(firstNode(choice, rest));
  return nodes;
}

/** The first side on which two candidates are options of one choice, or `SIDE_COUNT` if there is none. */
export function sharedSide(one: Node, other: Node): Side {
  let side = IN_CELL;
  while (side < SIDE_COUNT && choiceOf(one, side) !== choiceOf(other, side)) side++;
  return side;
}

/** Writes a board's choices into an array. */
export function loadChoices(board: Board, choices: Choices): Choices {
  choices.set(board.candidates);
  for (let house = 0; house < HOUSE_COUNT; house++) {
    for (let digit = 1; digit <= 9; digit++) choices[houseChoice(house, digit)] = board.placesOf(digit, house);
  }
  return choices;
}
