import { type Drawing, type Fog, type Grid, NO_REGION, type Place, type Rule, type Square } from '@deduce/core/sudoku';
import { malformed, noted, type Reading, unsupported } from '../entry.ts';
import { listOf } from '../fpuzzles/drawings.ts';
import { triggersOf } from '../fpuzzles/fog.ts';
import { keyOfCells, regionsFrom, withWindoku } from '../setters/houses.ts';
import { isEmpty, isRecord, Item, placeNamed, shown } from '../setters/item.ts';
import { aboutWith, notSquare, numberIn, readingOf, readSized } from '../setters/reading.ts';
import { withoutOwnWords } from '../setters/words.ts';
import { type Cage, cageOf, canBeKillers, drawCage, housesOf, killerOf, metadataIn, rulesOfHouses } from './cages.ts';
import { lineOf, shapeOf } from './drawings.ts';
import { flagsOf } from './flags.ts';
import { ownPartOf } from './own.ts';

type Fields = Record<string, unknown>;

const PROGRAM = 'SudokuPad';
/** Keys that impose nothing. */
const SETTINGS = ['id', 'cellSize', 'settings', 'videos', 'duration', 'cells'];
const REMARKS = /^(?:msg[a-z]+|source|customstyle|bgimage[a-z]+|url|date|created|version)$/;
const SORTS = { underlays: 'shapes', lines: 'lines', arrows: 'arrows', overlays: 'shapes' };
const KILLERS_NOTE = 'the puzzle has no rules in words, so its cages are taken for killer cages';

function isPair(value: unknown): value is [number, number] {
  return Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
}

/** The first cell and the sides of the grid itself: a border of cells around its regions only holds clues. */
function frameOf(rows: unknown[][], regions: unknown): { origin: Place; height: number; width: number } {
  const pairs = listOf(regions).flatMap(listOf).filter(isPair);
  const [[top, foot], [left, right]] = [0, 1].map((axis) => {
    const lines = pairs.map((pair) => pair[axis]).sort((a, b) => a - b);
    return [lines[0], lines[lines.length - 1] + 1];
  });
  const [height, width] = [foot - top, right - left];
  const isTiled = pairs.length === height * width && listOf(regions).every((region) => listOf(region).length === width);
  if (isTiled && height === width && top >= 0 && left >= 0 && foot <= rows.length)
    return { origin: [top, left], height, width };
  return { origin: [0, 0], height: rows.length, width: rows.reduce((most, row) => Math.max(most, row.length), 0) };
}

/** The metadata, from wherever it stands. A name that is there several times has its texts line by line. */
function metadataOf(top: Item): Map<string, string> {
  const own = top.get('metadata') ?? top.get('metaData') ?? {};
  if (!isRecord(own)) throw top.damaged(`has ${shown(own)} for its "metadata"`);
  const older = ['title', 'author', 'rules', 'solution'].map((name): [string, unknown] => [name, top.get(name)]);
  const labelled = top.list('cages').flatMap((cage) => [metadataIn(cage)].filter((pair) => pair !== undefined));
  const texts = new Map<string, string>();
  for (const [name, value] of [...Object.entries(own), ...older, ...labelled]) {
    if (isEmpty(value) || value === 'false' || REMARKS.test(name)) continue;
    const text = [value]
      .flat()
      .map((part) => (typeof part === 'string' ? part : JSON.stringify(part)))
      .join('\n')
      .trim();
    const before = texts.get(name);
    texts.set(name, before === undefined || before === text || name === 'solution' ? text : `${before}\n${text}`);
  }
  return texts;
}

/** The givens, and as drawings whatever else the cells show: clues in a border, and pencil marks. */
function cellsOf(top: Item, rows: unknown[][], [first, left]: Place): { givens: Grid; texts: Drawing[] } {
  const { square } = top;
  const givens = new Uint8Array(square.cellCount);
  const texts: Drawing[] = [];
  for (const [down, cells] of rows.entries()) {
    for (const [across, fields] of cells.entries()) {
      const [row, column] = [down - first, across - left];
      const cell = top.child(`r${row + 1}c${column + 1}`, fields, ['given']);
      const value = cell.text('value');
      const marks = ['centremarks', 'pencilMarks'].flatMap((key) => cell.list(key).map((mark) => cell.text(key, mark)));
      cell.finish();
      if (marks.length > 0)
        texts.push({ type: 'text', at: [column + 0.5, row + 0.83], text: marks.join(''), height: 0.2 });
      if (value === '') continue;
      if (!square.has(row, column))
        texts.push({ type: 'text', at: [column + 0.5, row + 0.5], text: value, height: 0.6 });
      else if (square.digits.includes(numberIn(value))) givens[square.cellAt(row, column)] = numberIn(value);
      else throw cell.unknown(`the given ${shown(value)} in a grid of 1 to ${square.size}`);
    }
  }
  return { givens, texts };
}

/** The solution has a character for every cell, a border's too. */
function solutionOf(top: Item, text: string, rows: unknown[][], [first, left]: Place): Grid | undefined {
  const { cells, rowOf, columnOf } = top.square;
  const width = rows[0].length;
  // Sudoku Maker joins numbers above 9 with nothing between them, and they cannot be told apart again.
  if (text.length !== rows.length * width) return undefined;
  const symbols = cells.map((cell) => text[(first + rowOf(cell)) * width + left + columnOf(cell)]);
  return symbols.every((symbol) => top.square.digits.includes(numberIn(symbol)))
    ? Uint8Array.from(symbols, numberIn)
    : undefined;
}

function fogOf(top: Item, cages: Cage[], [first, left]: Place): Fog | undefined {
  const lights = cages.filter(({ sort }) => sort === 'light');
  const [own, triggers] = [top.list('foglight').filter(isPair), triggersOf(top)];
  if (!Array.isArray(top.get('foglight')) && triggers === undefined && lights.length === 0) return undefined;
  const places = own
    .map(([row, column]): Place => [row - first, column - left])
    .filter((place) => top.square.has(...place));
  return {
    lit: [...places.map((place) => top.square.cellAt(...place)), ...lights.flatMap(({ cells }) => cells)],
    triggers,
  };
}

/** Whether a drawing only shows a diagonal that is a rule. */
function showsDiagonal(drawings: Drawing[], rules: Rule[], size: number): boolean {
  const [line] = drawings;
  if (drawings.length !== 1 || line.type !== 'line' || line.points.length !== 2) return false;
  const [[x, y], [toX, toY]] = line.points.map((point) => point.map((at) => Math.round(at * 4) / 4));
  const slope = x === y && toX === toY ? 'falling' : x + y === size && toX + toY === size ? 'rising' : undefined;
  return Math.abs(x - toX) === size && rules.some((rule) => rule.type === 'diagonal' && rule.slope === slope);
}

function drawingsOf(top: Item, origin: Place, rules: Rule[]): { drawings: Drawing[]; unread: string[] } {
  const unread = new Set<string>();
  const drawings = Object.entries(SORTS).flatMap(([key, sort]) =>
    top.list(key).flatMap((value) => {
      const fields = isRecord(value) ? value : {};
      const own =
        sort === 'shapes'
          ? shapeOf(fields, key === 'overlays', origin)
          : lineOf(key === 'lines' ? 'line' : 'arrow', fields, origin);
      if (own.length === 0 && Object.keys(fields).length > 0) unread.add(sort);
      return showsDiagonal(own, rules, top.square.size) ? [] : own;
    }),
  );
  return { drawings, unread: [...unread] };
}

/** A cage with no label is a light too, where the word is written in its first cell. */
function withLights(cages: Cage[], top: Item, origin: Place): Cage[] {
  const { rowOf, columnOf } = top.square;
  const words = top
    .list('overlays')
    .filter(isRecord)
    .filter(isLightWord)
    .flatMap((fields) => shapeOf(fields, true, origin));
  const places = new Set(words.flatMap((word) => ('at' in word ? String(word.at.map(Math.floor)) : [])));
  const isLight = ({ cells, label }: Cage): boolean =>
    label === '' && cells.some((cell) => places.has(`${columnOf(cell)},${rowOf(cell)}`));
  return cages.map((cage) => (isLight(cage) ? { ...cage, sort: 'light' } : cage));
}

function isLightWord({ text }: Fields): boolean {
  return typeof text === 'string' && text.toUpperCase() === 'FOGLIGHT';
}

function readPuzzle(data: Fields, rows: unknown[][], origin: Place, square: Square): Reading {
  const { size } = square;
  const placeOf = (value: unknown): Place | undefined => {
    const place = isPair(value) ? value : placeNamed(value);
    return place && [place[0] - origin[0], place[1] - origin[1]];
  };
  const { own, rest } = ownPartOf(data, size);
  const top = new Item('the puzzle', rest, { program: PROGRAM, square, placeOf, example: '[0, 0]' }, SETTINGS);
  const metadata = metadataOf(top);
  /** What is never taken may be a rule. */
  function take(name: string): string {
    const text = metadata.get(name) ?? '';
    metadata.delete(name);
    return text;
  }
  const [title, author, prose] = ['title', 'author', 'rules'].map(take);
  const solution = solutionOf(top, take('solution'), rows, origin);
  if (take('grids') !== '') return unsupported('a puzzle of several grids, which Deduce cannot read');
  const { givens, texts } = cellsOf(top, rows, origin);

  const lists = top.list('regions').map((region) =>
    top
      .list('regions', region)
      .filter(Array.isArray)
      .map((pair) => top.cell(pair)),
  );
  const { regions, extra } = regionsFrom(lists, square);
  if (extra.length > 0 && regions.includes(NO_REGION))
    return unsupported(
      `a ${size}x${size} grid whose regions do not have ${size} cells of their own, which Deduce cannot read`,
    );
  const listed = top
    .list('cages')
    .flatMap((fields, at) => (isRecord(fields) && metadataIn(fields) === undefined ? cageOf(top, fields, at + 1) : []));
  const cages = withLights(listed, top, origin);
  const ofSort = (wanted: Cage['sort']): Cage[] => cages.filter(({ sort }) => sort === wanted);
  const houses = ofSort('house').map(({ cells }) => cells);
  if (take('norowcol') !== '') {
    const stated = new Set(houses.map(keyOfCells));
    if (!housesOf({ size, regions: regions.map(() => NO_REGION), rules: [] }).every((line) => stated.has(line)))
      return unsupported('a grid whose rows and columns may repeat digits, which Deduce cannot read');
  }

  const plain = ofSort('plain');
  const isGuessed =
    plain.length > 0 && prose === '' && ofSort('killer').length === 0 && canBeKillers(plain, square, solution);
  const killers = new Map(ofSort(isGuessed ? 'plain' : 'killer').map((cage) => [cage, killerOf(cage, square)]));
  const drawnCages = [...plain, ...ofSort('killer')].filter((cage) => killers.get(cage) === undefined).map(drawCage);
  const rules = [
    ...(own?.rules ?? []),
    ...extra,
    ...rulesOfHouses(houses, { size, regions, rules: [] }),
    ...[...killers.values()].filter((rule) => rule !== undefined),
  ];
  const { drawings, unread } = drawingsOf(top, origin, rules);
  if (take('bgimage') !== '') unread.push('a background picture');

  const flagged = flagsOf(
    top,
    [...metadata.keys()],
    drawings.some(({ type }) => type !== 'line'),
  );
  rules.push(...flagged.rules.filter((rule) => !rules.some(({ type }) => type === rule.type)));
  const inWords = (some: (string | undefined)[]): string => some.filter(Boolean).slice(0, 9).join(', ');
  const words = {
    tints: own?.about?.tints,
    title,
    author,
    prose,
    unread: inWords([...unread, ...flagged.unread, own?.about?.unread]),
    lacks: inWords([...flagged.lacks, own?.about?.lacks]),
  };
  const shownDrawings = [...drawings, ...drawnCages, ...texts].filter((each) => !isLightWord({ ...each }));
  const about = aboutWith(top, words, { drawings: shownDrawings, solution, fog: fogOf(top, cages, origin) });
  top.finish();
  const variant = { size, regions, rules: withWindoku(rules, size) };
  const reading = readingOf(givens, variant, withoutOwnWords({ ...variant, about }).about!, solution);
  return noted(reading, isGuessed ? [KILLERS_NOTE] : []);
}

/** Whether some JSON is SudokuPad's, and not another program's that also has rows of objects under `cells`. */
export function isSudokuPad(data: Fields): boolean {
  const hasPlaces = (list: unknown): boolean =>
    listOf(list).some((item) => listOf(isRecord(item) ? (item.cells ?? item.wayPoints) : item).some(isPair));
  const isOwn =
    'cellSize' in data ||
    'overlays' in data ||
    'underlays' in data ||
    [data.regions, data.cages, data.lines].some(hasPlaces);
  return isOwn && listOf(data.cells).some((row) => listOf(row).some(isRecord));
}

/** Reads SudokuPad's JSON, once parsed. Givens, regions, cages and a few flags are rules; all else is only drawn. */
export function readSudokuPad(data: unknown): Reading {
  if (!isRecord(data) || listOf(data.cells).length === 0) return malformed(`${PROGRAM}: the puzzle has no "cells"`);
  const rows = listOf(data.cells).map(listOf);
  const { origin, height, width } = frameOf(rows, data.regions);
  if (height !== width) return notSquare(height, width);
  const short = rows.findIndex((row) => row.length !== rows[0].length || row.length < origin[1] + width);
  if (short >= 0) return malformed(`${PROGRAM}: row ${short + 1} has ${rows[short].length} cells, unlike the grid`);
  return readSized(PROGRAM, width, (square) => readPuzzle(data, rows, origin, square));
}
