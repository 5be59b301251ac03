// What f-puzzles' JSON holds beside its rules: words, drawings and a solution.
import { type About, type Colour, colourOf, type Grid, makeTints, type Rule } from '@deduce/core/sudoku';
import { aboutWith, statedGrid } from '../setters/reading.ts';
import { type DrawingKey, drawingsOf, shadingOf } from './drawings.ts';
import { isShownByLine } from './entries.ts';
import { fogOf, lightOf } from './fog.ts';
import { isEmpty, isRecord, type Item, shown } from '../setters/item.ts';
import { LISTS } from './keys.ts';

/** In the order that f-puzzles paints them. */
const DRAWINGS: [DrawingKey, string][] = [
  ['line', 'lines'],
  ['rectangle', 'rectangles'],
  ['circle', 'circles'],
  ['cage', 'cages'],
  ['text', 'texts'],
];
/** SudokuPad keeps these in the label of a drawn cage. */
const LABELLED = /^(title|author|rules|solution|msgcorrect):\s*(.*)$/s;

function labelOf(drawing: unknown): string[] | undefined {
  const value = isRecord(drawing) ? drawing.value : undefined;
  return typeof value === 'string' ? LABELLED.exec(value)?.slice(1) : undefined;
}

/** A field of the puzzle, or else what a cage's label has under another name. */
function fieldOf(top: Item, key: string, name: string = key): unknown {
  const own = top.get(key);
  const labelled = top.list('cage').flatMap((cage) => (labelOf(cage)?.[0] === name ? labelOf(cage)![1] : []));
  return isEmpty(own) ? labelled.join('\n') : own;
}

function textOf(top: Item, key: string, name?: string): string {
  return top.text(key, fieldOf(top, key, name));
}

function stepsOf(line: readonly unknown[]): string[] {
  return line.slice(1).map((cell, at) => [shown(cell), shown(line[at])].sort().join().toUpperCase());
}

/** Whether a drawn line only runs where renban or whispers lines do. */
function isCopy(drawing: unknown, steps: Set<string>): boolean {
  const lines = isRecord(drawing) ? drawing.lines : undefined;
  const isStated = (line: unknown): boolean => Array.isArray(line) && stepsOf(line).every((step) => steps.has(step));
  return Array.isArray(lines) && lines.every(isStated);
}

/** Whether a drawing says that it only shows the rules of a key that the puzzle has: `"fromConstraint": "X Sum"`. */
function showsKey(drawing: unknown, top: Item): boolean {
  const name = isRecord(drawing) ? drawing.fromConstraint : undefined;
  const key = typeof name === 'string' ? name.toLowerCase().replace(/[ -]/g, '') : '';
  return Object.hasOwn(LISTS, key) && top.list(key).length > 0;
}

/** Each rule on a line, with the colour of the drawn line that runs along it, if just one does. */
function coloursOf(top: Item, rules: readonly Rule[]): [Rule, Colour | undefined][] {
  const drawn = top.list('line').filter(isRecord);
  const steps = drawn.map(({ lines }) => new Set([lines].flat().filter(Array.isArray).flatMap(stepsOf)));
  return rules.flatMap((rule): [Rule, Colour | undefined][] => {
    // f-puzzles draws the other rules itself, so a line along one of those is not its own.
    if (!('cells' in rule) || !isShownByLine(rule)) return [];
    const own = stepsOf(rule.cells.map(top.square.cellName));
    const along = drawn.filter((_, at) => own.every((step) => steps[at].has(step)));
    return [[rule, along.length === 1 ? colourOf(along[0].outlineC) : undefined]];
  });
}

/** Whether a cell has a colour other than white, which is 0 in the editor's palette. */
function isShaded(cell: Item): boolean {
  const colours = [cell.get('c'), cell.get('cArray')].flat();
  return colours.some((colour) => !isEmpty(colour) && !/^"?(?:0|#f{3}|#f{6})"?$/i.test(JSON.stringify(colour)));
}

/** The words of a puzzle, its fog, and the drawings that no key accounts for. `marks` are more sorts of those. */
export function aboutOf(top: Item, cells: readonly Item[], rules: readonly Rule[], marks: readonly string[]): About {
  const { square } = top;
  const lines = rules.filter((rule) => rule.type === 'renban' || rule.type === 'whispers');
  const steps = new Set(lines.flatMap((line) => stepsOf(line.cells.map(square.cellName))));
  const isOwn = (key: DrawingKey, each: unknown): boolean =>
    !showsKey(each, top) &&
    !(key === 'line' && isCopy(each, steps)) &&
    !(key === 'cage' && (labelOf(each) ?? lightOf(each)));
  const own = DRAWINGS.map(([key, sort]) => ({ key, sort, items: top.list(key).filter((each) => isOwn(key, each)) }));
  const sorts = own.flatMap(({ sort, items }) => (items.length > 0 ? sort : []));
  // The editor shows a clone by shading its cells.
  const cloned = new Set(rules.flatMap((rule) => (rule.type === 'clone' ? [...rule.cells, ...rule.copy] : [])));
  const shaded = new Map([...cells.entries()].filter(([cell, item]) => isShaded(item) && !cloned.has(cell)));
  const words = {
    title: textOf(top, 'title'),
    author: textOf(top, 'author'),
    prose: textOf(top, 'ruleset', 'rules'),
    unread: [...sorts, ...(shaded.size > 0 ? ['shaded cells'] : []), ...marks].join(', '),
  };
  const drawn = own.flatMap(({ key, items }) => items.flatMap((each) => drawingsOf(key, each, square)));
  const extras = { drawings: [...shadingOf(shaded), ...drawn], solution: solutionOf(top), fog: fogOf(top) };
  return aboutWith(top, { ...words, tints: words.prose && makeTints(coloursOf(top, rules), square) }, extras);
}

export function solutionOf(top: Item): Grid | undefined {
  return statedGrid(top, fieldOf(top, 'solution'));
}
