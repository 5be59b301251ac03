// What a setter adds to a puzzle beyond its rules. `About` keeps each as text, so that what only carries a puzzle (a
// setup, a link, a save, a worker's message) needs no code for it.
import { failure, type Result, success } from '../result.ts';
import { type Drawing, makeDrawings, parseDrawings } from './drawing.ts';
import { SPELLINGS } from './fields.ts';
import { type Fog, makeFog, parseFog } from './fog.ts';
import { type Grid, makeGrid } from './grid.ts';
import { Square } from './square.ts';
import type { About, Variant } from './variant.ts';

export interface Extras {
  /** In the order to paint them. A drawing that only repeats a rule is left out, since the rule draws itself. */
  drawings?: readonly Drawing[];
  /** The solution that the setter states. */
  solution?: Grid;
  fog?: Fog;
}

const SORTS: Record<Drawing['type'], string> = {
  line: 'lines',
  arrow: 'arrows',
  circle: 'circles',
  box: 'rectangles',
  text: 'texts',
  cage: 'cages',
  shade: 'shaded cells',
};

/** The sorts of some drawings, in words. */
export function sortsOf(drawings: readonly Drawing[]): string[] {
  return Object.entries(SORTS).flatMap(([type, sort]) => (drawings.some((one) => one.type === type) ? sort : []));
}

/** Some texts, without those that are empty. */
export function aboutOf(texts: About): About {
  return Object.fromEntries(Object.entries(texts).filter(([, text]) => Boolean(text)));
}

/** Whether a setter's words or drawings may state rules that the variant does not hold, or fog hides some. */
export function mayHaveMoreRules({ about }: Variant): boolean {
  return Boolean(about?.prose ?? about?.unread ?? about?.lacks ?? about?.hidden);
}

/** A puzzle's extras, or what is wrong with them. */
export function extrasOf({ size, about = {} }: Pick<Variant, 'size' | 'about'>): Result<Extras> {
  const square = new Square(size);
  const drawings = parseDrawings(about.drawings ?? '', square);
  if (!drawings.ok) return drawings;
  const fog = about.fog === undefined ? undefined : parseFog(about.fog, square);
  if (fog?.ok === false) return fog;
  const digits = SPELLINGS.digits.parse(about.solution ?? '', square);
  if (about.solution !== undefined && digits?.length !== square.cellCount)
    return failure(`the solution must be ${square.cellCount} digits of the grid`);
  const solution = digits?.length ? Uint8Array.from(digits) : undefined;
  return success({ drawings: drawings.value, solution, fog: fog?.value });
}

/**
 * A setter's words with the extras added, or the limit that they pass. Drawings may state rules, so their sorts join
 * `unread`. The solution is kept only where play needs it: under fog, or where there may be more rules.
 */
export function withExtras(words: About, { drawings = [], solution, fog }: Extras, size: number): Result<About> {
  const square = new Square(size);
  const unread = [...new Set([...sortsOf(drawings), ...(words.unread?.split(', ') ?? [])])].filter(Boolean).join(', ');
  const needsSolution = fog !== undefined || Boolean(words.prose) || Boolean(words.lacks) || unread !== '';
  const about = aboutOf({
    ...words,
    unread,
    drawings: makeDrawings(drawings, square),
    solution: solution && needsSolution ? makeGrid(solution) : '',
    fog: fog && makeFog(fog, square),
  });
  const checked = extrasOf({ size, about });
  return checked.ok ? success(about) : checked;
}
