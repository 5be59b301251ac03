import { BLANK, CELL_COUNT } from '@deduce/core/sudoku';
import { malformed, type Reading } from '../entry.ts';
import { printable, quoted } from '../printable.ts';
import { readPair } from './cells/field.ts';
import { isRegionMap, mapOf, mapOfLists, withRegions } from './cells/jigsaw.ts';
import { looksLikeGrid, ROUNDED } from './cells/likeness.ts';
import { readSavedGame } from './cells/saved-game.ts';
import { cellShare } from './cells/signs.ts';
import { otherSide } from './cells/sizes.ts';
import type { Find, ReadText } from './find.ts';
import { ASIDE_NAME, labelRank, MAP_NAME, puzzleRank, SOLUTION_NAME } from './names.ts';
import { bareGrid, isFull, isFullGrid, isSound, withSolutions } from './solutions.ts';
import { underNames, variantsInField, variantsInTitle } from './variants.ts';

/** No grid, link or game ID is shorter. */
const MIN_TEXT = 16;

/** The finds in one list, record, element or row of a table, and what its other fields say about them. */
export class Group {
  finds: Find[] = [];
  /** Whether its items have names, so that it describes one thing. */
  isRecord = false;
  /** The variants that its fields name. */
  private variants: Set<string> | undefined;
  private label: { text: string; rank: number } | undefined;
  /** The finds for fields that should have held a puzzle. */
  private misses: Set<Find> | undefined;
  /** What our own output says of a puzzle that could not be read. */
  private status = '';
  private message = '';
  private size: number | undefined;

  add(line: number, reading: Reading, name?: string): Find {
    const find: Find = { line, reading, form: 'value', name };
    this.finds.push(find);
    return find;
  }

  /** Takes the grids in a text, and returns whether there were any. */
  read(text: string, line: number, name: string | undefined, readText: ReadText): boolean {
    if (text.length < MIN_TEXT && !ROUNDED.test(text)) return false;
    if (name !== undefined && MAP_NAME.test(name))
      return this.takeMap(text.match(text.includes(',') ? /\w+/g : /\w/g) ?? [], line);
    if (name !== undefined && ASIDE_NAME.test(name)) return false;
    const whole = text.length === CELL_COUNT && looksLikeGrid(text) ? readPair(text) : readSavedGame(text);
    if (whole !== undefined) this.add(line, whole, name);
    // The page that a puzzle came from is no puzzle of its own.
    const isSource = (find: Find): boolean =>
      find.reading.status === 'unsupported' && /source|credit/i.test(name ?? '');
    const finds = whole === undefined ? readText(text).filter((find) => !isSource(find)) : [];
    for (const find of finds)
      this.finds.push({ ...find, line: line + find.line, form: 'value', name: name ?? find.name });
    return whole !== undefined || finds.length > 0;
  }

  /** Takes what stands under a name such as `regions`. If it is no map, the record is a jigsaw that cannot be read. */
  takeMap(labels: string[], line: number): boolean {
    const map = mapOfLists(labels) ?? labels;
    if (isRegionMap(map)) this.add(line, mapOf(map));
    else if (labels.length >= MIN_TEXT && labels.every(({ length }) => length <= 4) && cellShare(labels.join('')) > 0.5)
      this.takeVariants(['jigsaw']);
    return isRegionMap(map);
  }

  takeVariants(names: Iterable<string>): void {
    for (const name of names) (this.variants ??= new Set()).add(name);
  }

  /** Takes over the variants of the group around it. */
  inherit(outer: Group): void {
    this.takeVariants(outer.variants ?? []);
  }

  /** Takes what a field that holds no grid says about the others. */
  describe(name: string, text: string): void {
    this.takeVariants(variantsInField(name, text));
    const rank = text === '' || text === 'null' ? -1 : labelRank(name);
    if (rank >= 0) this.takeVariants(variantsInTitle(text));
    if (rank >= 0 && rank < (this.label?.rank ?? Infinity)) this.label = { text, rank };
    if (name === 'status') this.status = text;
    else if (name === 'message') this.message = text;
    else if (name === 'size') this.size = Number.parseInt(text, 10);
  }

  /** Reports a field that holds no grid, if it is called a puzzle or a solution, and is empty or has cells. */
  miss(text: string, line: number, name: string): void {
    const isPuzzle = /^puzzle$/i.test(name);
    const isEmpty = /^(?:null|None|)$/.test(text);
    const hasCells = text.length > 4 && cellShare(text) > 0.7;
    const isSolution =
      (hasCells && text.length > 8) || otherSide(/^[\dA-G]+$/.test(text) ? text.length : 0) !== undefined;
    if (isSolution && SOLUTION_NAME.test(name)) this.add(line, readPair(text), name);
    if (!(isEmpty || hasCells || isPuzzle) || puzzleRank(name) < 0) return;
    // These names are as often those of a count, or of anything at all.
    if (/^(?:value|input)$|s$/i.test(name)) return;
    const find = this.add(line, isEmpty ? malformed(`${quoted(name)} is empty`) : readPair(text), name);
    find.isDoubtful = !isPuzzle;
    (this.misses ??= new Set()).add(find);
  }

  /** The finds once the group is complete: with their solutions, their label and their variant. */
  settle(line: number, isPair: boolean = false): Find[] {
    const { status, variants, misses, isRecord } = this;
    let { finds } = this;
    if ((status === 'malformed' || status === 'unsupported') && this.message !== '')
      finds = [{ line, reading: { status, message: printable(this.message, 200) }, form: 'value' }];
    const maps = finds.filter(({ reading }) => reading.map !== undefined);
    if (maps.length === 1 && finds.length > 1 && (isRecord || isPair)) {
      finds = finds.filter((find) => find !== maps[0]);
      for (const find of finds)
        if (!isFullGrid(find) || finds.length === 1) find.reading = withRegions(find.reading, maps[0].reading.map!);
    }
    for (const { reading } of finds)
      if (reading.doubt !== undefined && reading.doubt.size === this.size) reading.doubt = undefined;
    // A record with its puzzle under one name may use another for something else.
    const found = misses && finds.find((find) => !misses.has(find) && !SOLUTION_NAME.test(find.name ?? ''));
    if (found !== undefined) finds = finds.filter((find) => misses?.has(find) !== true || find.name === found.name);
    finds = withSolutions(isRecord ? withoutProgress(finds) : finds, isPair ? 'pair' : isRecord ? 'record' : 'list');
    if (variants !== undefined) for (const find of finds) find.reading = underNames(find.reading, [...variants]);
    if (this.label !== undefined && finds.length === 1 && finds[0].isOfRecord !== true)
      finds[0].label = this.label.text;
    else if (finds.length === 1) finds[0].label ??= this.label?.text;
    return finds;
  }
}

/** A record may hold its puzzle again under another key: as a link, or part of the way through. */
function withoutProgress(finds: Find[]): Find[] {
  const named = finds.length > 1 && finds.length < 6 ? finds.filter(({ name }) => puzzleRank(name) >= 0) : [];
  const main = named.toSorted((a, b) => puzzleRank(a.name) - puzzleRank(b.name)).at(0);
  const position = main?.reading.status === 'read' ? main.reading.position : undefined;
  if (position === undefined || position.givens.every((digit) => digit === BLANK)) return finds;
  return finds.filter((find) => {
    const grid = bareGrid(find);
    const isOther = grid === undefined || find.name === main?.name || SOLUTION_NAME.test(find.name ?? '');
    return isOther || isFull(grid) || !isSound(grid, position);
  });
}
