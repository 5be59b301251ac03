import type { JSX } from 'preact';
import type { Line } from '../proof/lines.ts';

function token(look: string): JSX.Element {
  return (
    <g class={`token ${look} newest`}>
      <rect x={-0.5} y={-0.5} width={1} height={1} rx={look === 'marked' ? 0.2 : 0.5} />
      {(look === 'false' || look === 'removed') && <path d="M-.56 .56L-.27 .27M.27-.27L.56-.56" />}
      <text>5</text>
    </g>
  );
}

function arrow(look: string): JSX.Element {
  return (
    <g class={`link ${look}`}>
      <path class="shaft" d="M-.75 0H.4" />
      <path class="head" d="M.3-.28L.8 0 .3.28z" />
    </g>
  );
}

const SQUARE = 'M-.7-.7h1.4v1.4h-1.4z';

/** Each mark of `Sketch`, whether a line draws it, and its meaning. */
const MARKS: [mark: () => JSX.Element, isIn: (line: Line) => unknown, meaning: string][] = [
  [
    () => <path class="tint" d={SQUARE} />,
    ({ cells, houses }) => cells.length + houses.length,
    'Tinted cells: where to look',
  ],
  [() => token('marked'), ({ marks, claims }) => marks.length + claims.length, 'A candidate of the pattern'],
  [
    () => <circle class="start" r={0.72} />,
    ({ kind }) => kind === 'supposition',
    'What we suppose, to see what follows',
  ],
  [() => token('true'), ({ claims }) => claims.some(({ isTrue }) => isTrue), 'The cell would be this digit'],
  [() => token('false'), ({ claims }) => claims.some(({ isTrue }) => !isTrue), 'The cell would not be this digit'],
  [() => arrow('strong'), ({ links }) => links.some(({ strong }) => strong), 'Not this one, so that one'],
  [() => arrow('weak'), ({ links }) => links.some(({ strong }) => !strong), 'This one, so not that one'],
  [
    () => (
      <g class="set">
        <path d={SQUARE} />
      </g>
    ),
    ({ sets }) => sets.length,
    'Cells that act together',
  ],
  [() => <path class="block" d={SQUARE} />, ({ blocks }) => blocks?.length, 'A digit that blocks other cells'],
  [() => <path class="block" d="M-.4-.4l.8 .8m0-.8l-.8 .8" />, ({ blocks }) => blocks?.length, 'A cell that it blocks'],
  [() => token('removed'), ({ remove }) => remove?.length, 'The candidate to remove'],
  [
    () => (
      <g class="placed" transform="scale(.55)">
        <rect x={-1.4} y={-1.4} width={2.8} height={2.8} rx={0.4} />
        <text>5</text>
      </g>
    ),
    ({ place }) => place?.length,
    'The digit to place',
  ],
];

/** The key to the marks that a proof draws. */
export function Key({ lines }: { lines: readonly Line[] }): JSX.Element {
  return (
    <ul class="key" aria-label="Key to the marks">
      {MARKS.filter(([, isIn]) => lines.some(isIn)).map(([mark, , meaning]) => (
        <li key={meaning}>
          <svg class="sketch" viewBox="-.9 -.9 1.8 1.8" aria-hidden="true">
            {mark()}
          </svg>
          {meaning}
        </li>
      ))}
    </ul>
  );
}
