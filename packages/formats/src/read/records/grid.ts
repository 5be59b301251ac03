// The nodes that are one grid: a list of cells, of rows, or of objects for cells.
import { clueCount } from '@deduce/core/sudoku';
import { CELL_COUNT } from '../../batch.ts';
import { malformed, type Reading } from '../../entry.ts';
import { quoted } from '../../printable.ts';
import { readCells, readRows } from '../cells/grid.ts';
import { isMap, mapOf } from '../cells/jigsaw.ts';
import { readPlaces } from '../cells/places.ts';
import { cellIn, countOf, isBlank, isDigit, isGridLike } from '../cells/signs.ts';
import { clashesIn, isOtherSize, smallSide } from '../cells/sizes.ts';
import type { Context, Draft } from '../draft.ts';
import { unreadRules } from '../kinds.ts';
import { ASIDE_NAME, MAP_NAME, SOLUTION_NAME, stemOf } from '../names.ts';
import { withSolution } from '../solutions.ts';
import { isList, isScalar, leavesOf, type Node } from './tree.ts';

/** The keys of an object for a cell. */
const KEYS = {
  value: /^(?:value|val|v|digit|number|num|n)$/i,
  row: /^(?:row|r|y)$/i,
  column: /^(?:col(?:umn)?|c|x)$/i,
  place: /^(?:pos(?:ition)?|index|idx)$/i,
  given: /^(?:is_?)?(?:given|fixed|clue|initial|original|locked|read_?only|prefilled)$/i,
  editable: /^(?:is_?)?editable$/i,
  solution: SOLUTION_NAME,
  harmless: /^(?:id|key|box|block)$/i,
};

/** The items of a list, or of a record whose keys only number them. */
function itemsOf(node: Node): Node[] {
  const { items } = node;
  if (isList(node)) return items;
  const stem = items.length < 4 ? undefined : stemOf(items[0].name);
  return stem !== undefined && items.every(({ name }) => stemOf(name) === stem) ? items : [];
}

/** What stands in `Some(5)` or `add(asList(...))`. */
function unwrapped(node: Node): Node {
  return node.items.length === 1 && isList(node) ? unwrapped(node.items[0]) : node;
}

/** The cells of a row, without the attributes of its element. */
function cellsOfRow(row: Node): Node[] {
  const items = row.kind === 'element' ? row.items.filter(({ name }) => name === row.items.at(-1)!.name) : itemsOf(row);
  return items.map(unwrapped);
}

function textAt(cell: Node, key: RegExp): string | undefined {
  const field = cell.items.find(({ name }) => key.test(name));
  return field && leavesOf(field, 2).join();
}

function placeOf(cell: Node): string[] | undefined {
  const [row, column, place] = [KEYS.row, KEYS.column, KEYS.place].map((key) => textAt(cell, key));
  if (row !== undefined && column !== undefined) return [row, column];
  if (place === undefined || place.includes(',')) return place?.split(',');
  return [`${Math.floor(Number(place) / 9)}`, `${Number(place) % 9}`];
}

function readFlat(cells: string[]): Reading | undefined {
  const isWhole = cells.length === CELL_COUNT && countOf(cells, (cell) => /^[\d.]/.test(cell) || isBlank(cell)) > 72;
  if (isWhole || isGridLike(cells) || isMap(cells) || smallSide(cells) !== undefined) return readCells(cells);
  const reading = isOtherSize(cells) ? readCells(cells) : undefined;
  return reading?.status === 'read' ? reading : undefined;
}

/** Objects for cells, as GNOME Sudoku and many apps save them. A digit that is not marked as given is the player's. */
function readCellObjects(objects: Node[]): Reading | undefined {
  const valueOf = (cell: Node): string => cellIn(isScalar(cell) ? cell.text : (textAt(cell, KEYS.value) ?? ''));
  const places = objects.map(placeOf);
  const isPlaced = !places.includes(undefined) && objects.length <= CELL_COUNT;
  const gridOf = (pick: (cell: Node) => string): Reading | undefined =>
    (isPlaced ? readPlaces(objects.map((cell, at) => [...places[at]!, pick(cell)])) : undefined) ??
    (isPlaced && objects.length > 36 ? undefined : readFlat(objects.map(pick)));
  const all = objects.some((cell) => isDigit(valueOf(cell))) ? gridOf(valueOf) : undefined;
  if (all?.status !== 'read') return all;

  const names = new Set(objects.flatMap(({ items }) => items.map(({ name }) => name)));
  const has = (key: RegExp): boolean => [...names].some((name) => key.test(name));
  const valuesAt = (cell: Node, key: string): string[] =>
    cell.items.flatMap((item) => (item.name === key ? leavesOf(item, 9) : []));
  const varies = (name: string): boolean => new Set(objects.map((cell) => valuesAt(cell, name).join())).size > 1;
  const unknown = [...names].find(
    (name) => ![...Object.values(KEYS), ASIDE_NAME].some((key) => key.test(name)) && varies(name),
  );
  if (unknown !== undefined) return unreadRules(`the key ${quoted(unknown)} of its cells`);
  const isOn = (cell: Node, key: RegExp): boolean => /^(?:true|yes|[1-9])$/i.test(textAt(cell, key) ?? '');
  const isGiven = (cell: Node): boolean => (has(KEYS.given) ? isOn(cell, KEYS.given) : !isOn(cell, KEYS.editable));
  const givens = new Set(objects.filter(isGiven));
  const start =
    gridOf((cell) => (givens.has(cell) ? valueOf(cell) : '')) ?? malformed('too few of its cells are given');
  if (start.status !== 'read') return start;
  const own = { ...start, position: { ...start.position, grid: all.position.grid } };
  const solution = has(KEYS.solution) ? gridOf((cell) => textAt(cell, KEYS.solution) ?? '') : undefined;
  return solution === undefined ? own : withSolution(own, solution);
}

/** Regions as lists of their cells, each a number or a row and a column. */
function readRegionLists(regions: Node[]): Reading | undefined {
  const size = regions.length;
  const lists = regions.map((region) => region.items.map((cell) => leavesOf(cell, 3).map(Number)));
  const first = lists.flat(2).includes(0) ? 0 : 1;
  const map = new Array<string>(size * size).fill('');
  const cellOf = ([one, other]: number[]): number =>
    other === undefined ? one - first : (one - first) * size + other - first;
  lists.forEach((cells, region) => cells.forEach((cell) => cellOf(cell) in map && (map[cellOf(cell)] = `${region}`)));
  return map.includes('') || lists.flat().length !== map.length ? undefined : mapOf(map);
}

function readMatrix(rows: Node[][]): Reading | undefined {
  if (rows.some((row) => row.length > 36)) return undefined;
  const nodes = rows.flat();
  if (!nodes.every(isScalar)) return nodes.some(isList) ? undefined : readCellObjects(nodes);
  const cells = rows.map((row) => row.map(({ text }) => cellIn(text)));
  const flat = cells.flat();
  const isSquare = cells.every(({ length }) => length === cells.length);
  if (isSquare) return readFlat(flat) && readRows(cells);
  // Seven rows of nine are no damaged 8x8 grid.
  const size = cells.every(({ length }) => length === 9) && isGridLike(flat) ? undefined : smallSide(flat);
  // Each row may be a whole small puzzle.
  if (cells[0].length >= 16 && smallSide(cells[0]) !== undefined) return undefined;
  if (size !== undefined) return { ...readRows(cells), unsure: { size, kind: 'numbers' } };
  return readPlaces(cells) ?? (isGridLike(flat) ? readRows(cells) : undefined);
}

function readItems(node: Node, items: Node[], context: Context): Reading | undefined {
  if (items.every(isScalar)) {
    const cells = items.map(({ text }) => cellIn(text));
    const places = items.map(({ name }) => /^(?:([a-i])|\D?(\d)\D+)(\d)\D?$/i.exec(name) ?? []);
    if (places.every(({ length }) => length > 0))
      return readPlaces(
        places.map(([, letter, row = `${Number.parseInt(letter, 36) - 9}`, column], at) => [row, column, cells[at]]),
      );
    const isCell = (cell: string): boolean => cell.length <= (cells.length === CELL_COUNT ? 9 : 5);
    if (cells.length >= 14 && countOf(cells, isCell) > cells.length * 0.8) return readFlat(cells);
    const isRows = items.length <= 25 && items.every(({ text }) => text.length < 80) && items[0].text.length > 3;
    const drafts = isRows ? context.readValue(items.map(({ text }) => text).join('\n'), node.line) : [];
    return drafts.length === 1 && drafts[0].form === 'rows' && drafts[0].evidence !== 'weak'
      ? drafts[0].reading
      : undefined;
  }
  const regions = MAP_NAME.test(node.name) && items.length <= 16 ? readRegionLists(items) : undefined;
  if (regions !== undefined) return regions;
  const rows = items.map(cellsOfRow);
  if (rows.every(({ length }) => length >= 3)) return readMatrix(rows);
  // Rows whose elements have attributes.
  const texts = items.map((item) => item.items.at(-1) ?? item);
  const isRow = (text: Node): boolean => text.name === 'value' && text.text.length >= items.length;
  if (items[0].kind === 'element' && texts.every(isRow)) return readItems(node, texts, context);
  return items.length >= 16 && !items.some(isList) ? readCellObjects(items) : undefined;
}

/** The grid that a node is, sound or damaged. */
export function gridIn(node: Node, context: Context): Draft | undefined {
  const items = itemsOf(node);
  const reading = items.length < 4 || items.length > 729 ? undefined : readItems(node, items.map(unwrapped), context);
  if (reading === undefined) return undefined;
  // In a program's table of flags or of indexes, most numbers clash.
  const grid = reading.status === 'read' && reading.unsure === undefined ? reading.position.givens : undefined;
  const isTable = grid !== undefined && clashesIn(grid) > clueCount(grid) / 2 + 2;
  const isSquare = !isScalar(items[0]) || items[0].text.length > 3;
  return { line: node.line, reading, form: isSquare ? 'rows' : 'line', evidence: isTable ? 'weak' : undefined };
}
