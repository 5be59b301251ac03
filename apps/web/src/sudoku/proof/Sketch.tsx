import './proof.css';
import type { Link } from '@deduce/coach';
import { BLANK, type Candidate, type Cell, type Geometry, type Grid, symbolOf } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { CELL, type Layout, layoutOf } from '../board/layout.ts';
import { lettersOf, type Line } from './lines.ts';
import { arrowOf, outlineOf } from './shapes.ts';
import type { Walk } from './walk.ts';

interface Token extends Candidate {
  look: 'marked' | 'true' | 'false' | 'removed';
  age: Age;
}

type Age = 'earlier' | 'newest';

/** Half the width of the frame round a placed digit. */
const FRAME = 1.25;

const CORNERS_FIRST = [1, 3, 7, 9, 2, 8, 4, 6, 5];

function tokensOf({ marks, claims, remove = [] }: Line, age: Age): Token[] {
  return [
    ...marks.map((mark): Token => ({ ...mark, look: 'marked', age })),
    ...claims.map((claim): Token => ({ ...claim, look: claim.isTrue ? 'true' : 'false', age })),
    ...remove.map((removed): Token => ({ ...removed, look: 'removed', age })),
  ];
}

/** The transform that puts a drawing one unit wide on a candidate. */
function onto({ centreOf, scale }: Layout, candidate: Candidate): string {
  return `translate(${centreOf(candidate).join()}) scale(${scale})`;
}

/** A disc is true, a slashed ring is false, and a square is only pointed at. */
function drawToken(layout: Layout, token: Token): JSX.Element {
  const { cell, digit, look, age } = token;
  const square = { x: -0.5, y: -0.5, width: 1, height: 1, rx: look === 'marked' ? 0.2 : 0.5 };
  return (
    <g key={`${cell} ${digit}`} class={`token ${look} ${age}`} transform={onto(layout, token)}>
      <rect {...square} />
      {(look === 'false' || look === 'removed') && <path d="M-.56 .56L-.27 .27M.27-.27L.56-.56" />}
      <text>{symbolOf(digit)}</text>
    </g>
  );
}

/** Solid where a false candidate forces the next, dashed where a true one rules it out. */
function drawLink(layout: Layout, link: Link, age: Age): JSX.Element | undefined {
  const arrow = arrowOf(layout, link);
  return (
    arrow && (
      <g class={`link ${link.strong ? 'strong' : 'weak'} ${age}`}>
        <path class="casing" d={arrow.shaft + arrow.head} />
        <path class="shaft" d={arrow.shaft} />
        <path class="head" d={arrow.head} />
      </g>
    )
  );
}

function drawPlaced({ cornerOf }: Layout, { cell, digit }: Candidate): JSX.Element {
  const [x, y] = cornerOf(cell);
  return (
    <g class="placed" transform={`translate(${x + CELL / 2} ${y + CELL / 2})`}>
      <rect x={-1.4} y={-1.4} width={2.8} height={2.8} rx={0.4} />
      <text>{symbolOf(digit)}</text>
    </g>
  );
}

/** A frame round a digit, and a cross in each cell that it blocks. A line joins those in its row or column. */
function drawBlock({ cornerOf }: Layout, { from, cells }: NonNullable<Line['blocks']>[number]): JSX.Element {
  const middleOf = (cell: Cell): number[] => cornerOf(cell).map((at) => at + CELL / 2);
  const [x, y] = middleOf(from);
  const frame = { x: x - FRAME, y: y - FRAME, width: 2 * FRAME, height: 2 * FRAME, rx: 0.35 };
  const ends = cells.map(middleOf);
  const rays = ends
    .filter(([endX, endY]) => endX === x || endY === y)
    .map(([endX, endY]) => `M${x + FRAME * Math.sign(endX - x)} ${y + FRAME * Math.sign(endY - y)}L${endX} ${endY}`);
  return (
    <g class="block">
      <path class="ray" d={rays.join('')} />
      <rect class="casing" {...frame} />
      <rect {...frame} />
      <path d={ends.map((end) => `M${end.join(' ')}m-.4 -.4l.8 .8m0 -.8l-.8 .8`).join('')} />
    </g>
  );
}

/** A set's letter goes in each of its cells, in the place of a digit that a peer rules out. */
function drawLetter(layout: Layout, letter: string, cell: Cell, grid: Grid, turn: number): JSX.Element {
  const vacant = CORNERS_FIRST.filter((digit) => !layout.geometry.validDigits(grid, cell).includes(digit));
  const digit = vacant.at(turn) ?? vacant.at(0) ?? CORNERS_FIRST[0];
  return (
    <g class="letter" transform={onto(layout, { cell, digit })}>
      <rect x={-0.5} y={-0.5} width={1} height={1} rx={0.15} />
      <text>{letter}</text>
    </g>
  );
}

/** The drawing of a walk, to lay over a board of `grid`. Give the board `walk.scene.value.newest` for its cells. */
export function Sketch({ walk, geometry, grid }: { walk: Walk; geometry: Geometry; grid: Grid }): JSX.Element {
  const layout = layoutOf(geometry);
  const { newest, earlier, start } = walk.scene.value;
  const litName = walk.lit.value;
  const lit = geometry.cells.find((cell) => geometry.cellName(cell) === litName);
  const aged = [...earlier.map((line) => [line, 'earlier'] as const), [newest, 'newest'] as const];
  // What was said last of a candidate, or of a set, is what shows.
  const tokens = new Map(
    aged.flatMap(([line, age]) => tokensOf(line, age)).map((each) => [`${each.cell} ${each.digit}`, each]),
  );
  const sets = new Map(aged.flatMap(([line, age]) => line.sets.map((cells) => [cells.join(), { cells, age }])));
  const letters = lettersOf(aged.map(([line]) => line));
  return (
    <svg class="sketch" viewBox={layout.viewBox} aria-hidden="true">
      {[...sets].map(([key, { cells, age }], index) => {
        const letter = letters.get(key);
        return (
          <g key={key} class={`set set-${index % 3} ${age}`}>
            <path d={outlineOf(layout, cells, 0.1 + 0.04 * (index % 3))} />
            {letter && cells.map((cell) => drawLetter(layout, letter, cell, grid, index))}
          </g>
        );
      })}
      {aged.map(([line, age]) => line.links.map((link) => drawLink(layout, link, age)))}
      {aged.map(([line]) => line.blocks?.map((block) => drawBlock(layout, block)))}
      {start && <circle class="start" transform={onto(layout, start)} r={0.72} />}
      {[...tokens.values()].filter(({ cell }) => grid[cell] === BLANK).map((token) => drawToken(layout, token))}
      {newest.place?.map((placed) => drawPlaced(layout, placed))}
      {lit !== undefined && <path class="pointed" d={outlineOf(layout, [lit], 0)} />}
    </svg>
  );
}
