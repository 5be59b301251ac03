// Rules in which a digit says where in its house another digit stands.
import type { Cell } from '../cell.ts';
import type { Condition } from '../condition.ts';
import { type Digit, digitBit, symbolOf } from '../digit.ts';
import type { Indexer, NumberedRoom } from '../rule.ts';
import { centreOf, diamondOf, filledCell } from '../shape.ts';
import { MAX_SIZE, type Square } from '../square.ts';
import { NO_REGION, type Variant } from '../variant.ts';
import type { RuleKind } from './kind.ts';
import { cellsFrom, framedClue, outsideFault, rangeFault, sideOf } from './outside.ts';

/** By place and digit. Many pairs ask the same, and a solver works each function out once. */
const relations: ((pointer: Digit, held: Digit) => boolean)[] = [];

/** The digit of `pointer`, a cell of the house, is the place in the house where `digit` stands. */
function pointing(house: readonly Cell[], pointer: Cell, digit: Digit, { allDigits }: Square): Condition[] {
  return house.map((cell, at): Condition => {
    const place = at + 1;
    if (cell === pointer) {
      const barred = place === digit ? 0 : digitBit(place) | digitBit(digit);
      return { type: 'among', cells: [cell], digits: allDigits & ~barred };
    }
    const allows = (relations[at * MAX_SIZE + digit] ??= (one, other) => (one === place) === (other === digit));
    return { type: 'pair', cells: [pointer, cell], allows };
  });
}

export const numberedRoom: RuleKind<NumberedRoom> = {
  word: 'numbered-room',
  fields: ['outside', 'digit'],
  tool: { title: 'Numbered room', gesture: 'outside', typed: { field: 'digit' } },
  name: (rule, square) => `numbered room clue of ${rule.digit} ${sideOf(rule, square)}`,
  says: () =>
    'A digit in a diamond outside the grid stands in the Xth cell from that side, where X is the first digit.',
  conditions(rule, square) {
    const cells = cellsFrom(rule, square);
    return pointing(cells, cells[0], rule.digit, square);
  },
  draw: (rule) => framedClue(rule, symbolOf(rule.digit), (centre) => diamondOf(0.37, centre)),
  fault: (rule, square) => outsideFault(rule, square) ?? rangeFault(rule.digit, square.size),
};

/** Each has its letter at a place of its own along the top, since a cell may be all three. */
const LOOKS = {
  column: { letter: 'c', ink: 'orange', across: 0.37 },
  row: { letter: 'r', ink: 'teal', across: 0.2 },
  box: { letter: 'b', ink: 'yellow', across: 0.03 },
} as const;

const SENTENCES = {
  column: 'A cell marked c points to a column: a 3 in the first column means that its row has its 1 in the third.',
  row: 'A cell marked r points to a row: a 3 in the first row means that its column has its 1 in the third.',
  box: 'A cell marked b points to a cell of its region: a 3 in the first cell means that the third holds the 1.',
};

function houseOf({ cell, index }: Indexer, square: Square, { regions }: Variant): Cell[] {
  if (index === 'box') return square.cells.filter((other) => regions[other] === regions[cell]);
  return index === 'column'
    ? square.ray([square.rowOf(cell), -1], [0, 1])
    : square.ray([-1, square.columnOf(cell)], [1, 0]);
}

export const indexer: RuleKind<Indexer> = {
  word: 'indexer',
  fields: ['cell', 'index'],
  tool: {
    title: 'Indexer',
    gesture: 'cell',
    chosen: { field: 'index', choices: () => ({ column: 'Column', row: 'Row', box: 'Box' }) },
  },
  name: ({ cell, index }, { cellName }) => `${index} indexer at ${cellName(cell)}`,
  says: ({ index }) => SENTENCES[index],
  conditions(rule, square, variant) {
    const house = houseOf(rule, square, variant);
    return pointing(house, rule.cell, house.indexOf(rule.cell) + 1, square);
  },
  draw({ cell, index }, square) {
    const { letter, ink, across } = LOOKS[index];
    const [x, y] = centreOf(square, cell);
    return [
      filledCell(square, cell, ink),
      { type: 'label', at: [x + across, y - 0.35], text: letter, height: 0.22, ink: 'ink' },
    ];
  },
  fault: ({ cell, index }, _, { regions }) =>
    index === 'box' && regions[cell] === NO_REGION ? 'is in no region' : undefined,
};
