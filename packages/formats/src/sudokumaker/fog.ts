// Sudoku Maker's fog: one type of block lists the lights, and another says what right digits light.
import type { Cell, Fog, Square, Trigger } from '@deduce/core/sudoku';
import { isRecord, type Item, shown } from '../setters/item.ts';

export const LIGHTS = 4000;
export const TRIGGERS = 4001;

/** By number, whether a pattern lights a cell that is so many rows and columns away. */
const PATTERNS: ((rows: number, columns: number) => boolean)[] = [
  (rows, columns) => rows + columns === 0,
  (rows, columns) => rows + columns === 1,
  (rows, columns) => rows * columns === 1,
  (rows, columns) => rows * columns === 2,
  (rows) => rows === 0,
  (_, columns) => columns === 0,
];
const AROUND = PATTERNS.slice(0, 3);

function cellsOf(item: Item, key: string): Cell[] {
  return item.list(key).map((cell) => item.cell(cell));
}

function byPatterns(patterns: typeof PATTERNS, except: Cell[], { cells, rowOf, columnOf }: Square): Trigger[] {
  const lights = (cell: Cell, other: Cell): boolean =>
    patterns.some((has) => has(Math.abs(rowOf(cell) - rowOf(other)), Math.abs(columnOf(cell) - columnOf(other))));
  return cells
    .filter((cell) => patterns.length > 0 && !except.includes(cell))
    .map((cell) => ({ cells: [cell], lights: cells.filter((other) => lights(cell, other)) }));
}

function triggersIn(block: Item): Trigger[] {
  const patterns = [...new Set(block.list('patterns'))].map((number) => {
    if (typeof number !== 'number' || !(number in PATTERNS)) throw block.unknown(`the pattern ${shown(number)}`);
    return PATTERNS[number];
  });
  const labelled = (key: string): [string, Cell[]][] =>
    block.each(key, key.slice(0, -1), (item): [string, Cell[]][] => [[item.text('label'), cellsOf(item, 'cells')]]);
  const effects = new Map<string, Cell[]>();
  for (const [label, cells] of labelled('effects'))
    effects.set(label, [...new Set([...(effects.get(label) ?? []), ...cells])]);
  const own = labelled('triggers').map(([label, cells]) => ({ cells, lights: effects.get(label) ?? [] }));
  return [...byPatterns(patterns, cellsOf(block, 'overrides'), block.square), ...own];
}

/** In version 1.4.0 the lights' own block says what each cell lights. */
function olderTriggersIn(block: Item): Trigger[][] {
  const [map, keepsUsual] = [block.get('triggers'), block.flag('useDefaults')];
  const own = Object.entries(isRecord(map) ? map : {}).map(([cell, lights]) => ({
    cells: [block.cell(Number(cell))],
    lights: block.list('triggers', lights).map((light) => block.cell(light)),
  }));
  const usual = byPatterns(
    keepsUsual ? AROUND : [],
    own.map(({ cells }) => cells[0]),
    block.square,
  );
  return own.length > 0 ? [[...usual, ...own]] : [];
}

/** `caged` are cells that drawn cages light. */
export function fogOf(lights: Item[], triggers: Item[], caged: Cell[]): Fog | undefined {
  if (lights.length + triggers.length + caged.length === 0) return undefined;
  const lists = [...lights.flatMap(olderTriggersIn), ...triggers.map(triggersIn)];
  const lit = [...caged, ...lights.flatMap((block) => cellsOf(block, 'cells'))];
  const sound = lists.flat().filter((trigger) => trigger.cells.length > 0 && trigger.lights.length > 0);
  return lists.length === 0 ? { lit } : { lit, triggers: sound };
}
