// Grids on pages: how many share one, how large they are, and where their words go.
import type { Box, Mark } from '../drawing.ts';
import { drawGrid, type Figure, measuresOf, type TypeScales } from '../grid.ts';
import type { Pen } from '../type/pen.ts';
import type { Design } from './design.ts';

/** What the layout must know of a grid. */
export interface GridNeeds {
  /** How many cells wide it is, with any clues outside it. */
  span: number;
  /** The side of the smallest cell that serves, in points. */
  cell: number;
  scales: TypeScales;
  /** Below it stand a label, some sentences, and perhaps a line that refers to another page. */
  label?: string;
  rules?: string;
  hasReference?: boolean;
}

/** A grid and its words. */
export interface Entry extends GridNeeds {
  figure: Figure;
  heading: string;
  /** Opposite the heading stands the first of these that fits. */
  captions: readonly string[];
  reference?: string;
}

/** A page's grids, which are of one size. */
export interface Sheet {
  /** Which grids of the list it holds. */
  start: number;
  end: number;
  /** How many it has room for, and whether their digits and words are as large as they must be. */
  count: number;
  isLegible: boolean;
  columns: number;
  rows: number;
  side: number;
  /** How many lines of notes there is room for below each. */
  noteLines: number;
}

type Arrangement = Pick<Sheet, 'columns' | 'rows' | 'side' | 'noteLines'>;

/** How many grids may share a page. */
export interface Crowd {
  /** The counts to try, largest first. */
  counts: readonly number[];
  /** Whether the first was asked for, and so stands even if it leaves little room to write. */
  isAsked: boolean;
  /** The narrowest grid beside which the words stay whole. */
  leastSide: number;
}

const COLUMN_COUNTS = [1, 2, 3, 4, 5, 6];
const MOST_KNOWN = 100;
const LABEL_LINES = 2;
/** A grid that is narrower than this gets smaller type and gaps. */
const SMALL_SIDE = 200;
/** No one could read a smaller cell. */
const LEAST_CELL = 5;
/** In ems: the space before a caption, the most of one that is sure of room, and the longest word of a rule. */
const [CAPTION_GAP, LONGEST_CAPTION, LONGEST_WORD] = [0.5, 10, 7];

function pensFor(design: Design, side: number): { heading: Pen; caption: Pen; note: Pen; label: Pen } {
  const isSmall = side < SMALL_SIDE && !design.isLarge;
  const [caption, note] = isSmall ? [9, 8] : [design.sizes.caption, design.sizes.note];
  return {
    heading: design.bold(caption),
    caption: design.regular(Math.max(note, caption - 2)),
    note: design.regular(note),
    label: design.bold(note),
  };
}

/** The room that the words take above and below a grid, and the gap between two. */
function spacesFor(design: Design, side: number, noteLines: number): { above: number; below: number; gap: number } {
  const { heading, note } = pensFor(design, side);
  return {
    above: 1.3 * heading.size,
    below: noteLines === 0 ? 0 : 3 + noteLines * note.leading,
    gap: side < SMALL_SIDE ? 18 : 24,
  };
}

function notesOf({ label = '', rules = '' }: GridNeeds, design: Design, side: number): [string[], string[]] {
  if (label === '' && rules === '') return [[], []];
  const pens = pensFor(design, side);
  return [pens.label.wrap(label, side, LABEL_LINES), pens.note.wrap(rules, side)];
}

/** The largest grids in so many columns. Narrower ones have more lines of notes, which narrow them again. */
function arrange(needs: readonly GridNeeds[], count: number, columns: number, design: Design): Arrangement {
  const rows = Math.ceil(count / columns);
  for (let noteLines = 0, side = SMALL_SIDE; ;) {
    const sideWith = ({ above, below, gap }: ReturnType<typeof spacesFor>): number =>
      Math.min((design.width + gap) / columns - gap, (design.height + gap) / rows - gap - above - below);
    side = sideWith(spacesFor(design, SMALL_SIDE, noteLines));
    if (side < SMALL_SIDE) side = Math.min(SMALL_SIDE - 1, sideWith(spacesFor(design, side, noteLines)));
    const linesOf = (each: GridNeeds): number =>
      notesOf(each, design, side).flat().length + Number(each.hasReference ?? 0);
    const needed = side < LEAST_CELL ? 0 : Math.max(...needs.map(linesOf));
    if (needed <= noteLines) return { columns, rows, side, noteLines };
    noteLines = needed;
  }
}

/** The narrowest grid that has room for a heading beside any of some captions, and for a line below, in the least type. */
export function sideForWords(heading: string, captions: Iterable<string>, below: string, design: Design): number {
  const size = design.least.words;
  const pen = design.regular(size);
  const caption = [...captions].reduce((most, each) => Math.max(most, pen.widthOf(each)), 0);
  const above = design.bold(size).widthOf(heading) + CAPTION_GAP * size + Math.min(caption, LONGEST_CAPTION * size);
  return Math.max(above, pen.widthOf(below));
}

/**
 * Parts a list of grids into pages. Each page has the first count at which its grids are legible and, unless that count was
 * asked for, have the cells that they need; or else the last. It gives nothing if no one could read them.
 */
export function sheetsOf(needs: readonly GridNeeds[], crowd: Crowd, design: Design): Sheet[] | undefined {
  const { counts, isAsked, leastSide } = crowd;
  const sheets: Sheet[] = [];
  // Most pages have the same words below their grids as many others, and so the same arrangement.
  const known = new Map<string, Arrangement>();
  function bestFor(some: readonly GridNeeds[], count: number): Arrangement {
    const key = JSON.stringify([count, some.map(({ label, rules, hasReference }) => [label, rules, hasReference])]);
    const best =
      known.get(key) ??
      COLUMN_COUNTS.slice(0, count)
        .map((columns) => arrange(some, count, columns, design))
        .reduce((one, other) => (other.side > one.side ? other : one));
    if (known.size < MOST_KNOWN) known.set(key, best);
    return best;
  }
  for (let start = 0; start < needs.length; start = sheets[sheets.length - 1].end) {
    for (const count of counts) {
      const some = needs.slice(start, start + count);
      const best = bestFor(some, count);
      const { side } = best;
      const isReadable = some.every(({ span }) => side >= span * LEAST_CELL);
      const isLegible =
        isReadable &&
        side >= leastSide &&
        some.every(
          ({ span, scales, rules = '' }) =>
            measuresOf(side, span, design.finest).cell * scales.digit >= design.least.digits &&
            (rules === '' || side >= LONGEST_WORD * pensFor(design, side).note.size),
        );
      const isRoomy = isAsked || some.every(({ span, cell }) => side >= Math.max(span * cell, design.sizes.side));
      if (count !== counts.at(-1) && !(isLegible && isRoomy)) continue;
      if (!isReadable) return undefined;
      sheets.push({ start, end: start + some.length, count, isLegible, ...best });
      break;
    }
  }
  return sheets;
}

/** Draws the entries of a sheet in rows, with the spare room shared out evenly. */
export function drawSheet(sheet: Sheet, entries: readonly Entry[], box: Box, design: Design): Mark[] {
  const { columns, rows, side, noteLines } = sheet;
  const pens = pensFor(design, side);
  const { above, below, gap } = spacesFor(design, side, noteLines);
  const least = design.regular(design.least.words);
  const [across, down] = [side + gap, above + side + below + gap];
  const spareAcross = (box.width + gap - columns * across) / (columns + 1);
  const spareDown = (box.height + gap - rows * down) / (rows + 1);
  return entries.flatMap((entry, index) => {
    const left = box.left + spareAcross + (index % columns) * (across + spareAcross);
    const top = box.top + spareDown + Math.floor(index / columns) * (down + spareDown) + above;
    const headLine = top - 0.5 * pens.heading.size;
    const kept = Math.min(least.widthOf(entry.captions.at(-1) ?? ''), LONGEST_CAPTION * least.size);
    const heading = pens.heading.fitting(entry.heading, side - kept - CAPTION_GAP * pens.heading.size, 1, least.size);
    const room = side - heading.widthOf(entry.heading) - CAPTION_GAP * heading.size;
    const caption = entry.captions.find((each) => pens.caption.widthOf(each) <= room) ?? entry.captions.at(-1) ?? '';
    const captionPen = pens.caption.fitting(caption, room, 1, least.size);
    const [label, rules] = notesOf(entry, design, side);
    const noteLine = (line: number): number => top + side + 3 + pens.note.size + line * pens.note.leading;
    const reference = entry.reference ?? '';
    return [
      heading.write(heading.clip(entry.heading, side), left, headLine),
      captionPen.write(captionPen.clip(caption, room), left + side, headLine, 'right'),
      ...drawGrid(entry.figure, [left, top], side, design.typeface, design.finest),
      ...pens.label.writeLines(label, left, noteLine(0)),
      ...pens.note.writeLines(rules, left, noteLine(label.length)),
      pens.note
        .fitting(reference, side, 1, least.size)
        .write(reference, left + side, noteLine(label.length + rules.length), 'right'),
    ];
  });
}
