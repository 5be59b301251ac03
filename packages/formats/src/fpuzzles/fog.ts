// Fog of war, as SudokuPad reads it from f-puzzles' JSON.
import { type Cell, cellsAround, type Fog, type Square, type Trigger } from '@deduce/core/sudoku';
import { cellsNamed } from './drawings.ts';
import { isRecord, type Item, shown } from '../setters/item.ts';

/** The word under `negative` that means fog with no light. */
export const NO_LIGHT = 'foglight';

/** A cage with this label is a light: `FOW` for the cells around it too, or `FOGLIGHT`. */
export function lightOf(cage: unknown): string | undefined {
  const label = isRecord(cage) && typeof cage.value === 'string' ? cage.value.trim().toUpperCase() : '';
  return label === 'FOW' || label === 'FOGLIGHT' || label.startsWith('FOGLIGHT:') ? label : undefined;
}

/** Cells whose names run together, and rectangles: `r1c1r1c2`, `r1c1-r3c3`. */
export function cellsIn(text: unknown, top: Item): Cell[] {
  const { cells, rowOf, columnOf } = top.square;
  const parts = typeof text === 'string' ? [...text.matchAll(/(r\d+c\d+)(?:-(r\d+c\d+))?/gi)] : [];
  if (typeof text !== 'string' || (parts.length === 0 && text.trim() !== ''))
    throw top.damaged(`has ${shown(text)} in its fog, need cells such as "r1c1r1c2"`);
  return parts.flatMap(([, first, last = first]) => {
    const [one, other] = [top.cell(first), top.cell(last)];
    const isBetween = (cell: Cell, lineOf: (cell: Cell) => number): boolean =>
      (lineOf(cell) - lineOf(one)) * (lineOf(cell) - lineOf(other)) <= 0;
    return cells.filter((cell) => isBetween(cell, rowOf) && isBetween(cell, columnOf));
  });
}

function triggerOf(item: unknown, top: Item): Trigger {
  const { trigger, effect } = isRecord(item) ? item : {};
  if (!isRecord(trigger) || !isRecord(effect) || trigger.type !== 'cellvalue' || effect.type !== 'foglight')
    throw top.unknown('a trigger that does more than lift fog');
  return { cells: cellsIn(trigger.cell, top), lights: cellsIn(effect.cells, top) };
}

/** Where there is such a list, even an empty one, a right digit lights only what it says. */
export function triggersOf(top: Item): Trigger[] | undefined {
  const triggers = top.list('triggereffect').map((item) => triggerOf(item, top));
  return Array.isArray(top.get('triggereffect')) ? triggers : undefined;
}

export function fogOf(top: Item): Fog | undefined {
  const { square } = top;
  const around = (cells: Cell[]): Cell[] => cells.flatMap((cell) => cellsAround(cell, square));
  const lights = top.list('cage').flatMap((cage) => {
    const [label, cells] = [lightOf(cage), cellsNamed(isRecord(cage) ? cage.cells : [], square)];
    if (label === undefined) return [];
    return [label === 'FOW' ? around(cells) : [...cells, ...cellsIn(label.slice('FOGLIGHT:'.length), top)]];
  });
  const [blocks, singles, triggers] = ['fogofwar', 'foglight', 'triggereffect'].map((key) => top.list(key));
  if (
    [lights, blocks, singles, triggers].every(({ length }) => length === 0) &&
    !top.list('negative').includes(NO_LIGHT)
  )
    return undefined;
  return {
    lit: [...around(cellsNamed(blocks, square)), ...cellsNamed(singles, square), ...lights.flat()],
    triggers: triggersOf(top),
  };
}

/** The items that light a fog's cells at the start, each with its key. */
export function lightsOf(fog: Fog | undefined, { cellName }: Square): [key: string, item: string][] {
  if (fog?.lit.length === 0) return [['negative', NO_LIGHT]];
  return fog?.lit.map((cell) => ['foglight', cellName(cell).toUpperCase()]) ?? [];
}

export function makeTriggers(fog: Fog | undefined, { cellName }: Square): object[] | undefined {
  return fog?.triggers?.map(({ cells, lights }) => ({
    trigger: { type: 'cellvalue', cell: cells.map(cellName).join('') },
    effect: { type: 'foglight', cells: lights.map(cellName).join('') },
  }));
}
