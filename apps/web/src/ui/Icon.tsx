import type { JSX } from 'preact';

/** Strokes on a 24 by 24 square. */
const PATHS = {
  close: 'M6 6l12 12M18 6L6 18',
  menu: 'M4 7h16M4 12h16M4 17h16',
  undo: 'M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3',
  redo: 'M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3',
  erase: 'M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5',
  pencil: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
  hint: 'M10 21h4M9 17h6c0-3 3-4 3-8A6 6 0 006 9c0 4 3 5 3 8z',
  more: 'M4.5 12h1M11.5 12h1M18.5 12h1',
  grid: 'M4 4h16v16H4zM4 12h16M12 4v16',
  pause: 'M9 6v12M15 6v12',
  play: 'M8 5l11 7-11 7z',
  again: 'M20 12a8 8 0 11-2.5-5.8M20 4v4.5h-4.5',
  paste: 'M9 5H6v16h12V5h-3M9 3h6v4H9z',
  plus: 'M12 6v12M6 12h12',
  scan: 'M4 8V5h4M16 5h4v3M20 16v3h-4M8 19H4v-3M7 12h10',
  colour: 'M12 3c3 4 6 7 6 11a6 6 0 01-12 0c0-4 3-7 6-11z',
  back: 'M14.5 6l-6 6 6 6',
  forward: 'M9.5 6l6 6-6 6',
  skip: 'M7 6l6 6-6 6M17 6v12',
  tick: 'M5 12.5l4.5 4.5L19 7.5',
  bin: 'M5 7h14M10 4h4M7 7l.8 13h8.4L17 7M10.5 11v5M13.5 11v5',
  calendar: 'M4 6h16v14H4zM8 3v5M16 3v5M9 14l2 2 4-4',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 017 0v3',
  chart: 'M5 20v-7M12 20V5M19 20V10',
  list: 'M9 7h11M9 12h11M9 17h11M4.5 7h.2M4.5 12h.2M4.5 17h.2',
  fork: 'M12 21v-7L6 8V4M12 14l6-6V4M3.5 6.5L6 4l2.5 2.5M15.5 6.5L18 4l2.5 2.5',
  book: 'M12 7c-2-2-5-2-8-2v13c3 0 6 0 8 2 2-2 5-2 8-2V5c-3 0-6 0-8 2v13',
  strike: 'M12 4a8 8 0 100 16 8 8 0 000-16zM6.5 17.5l11-11',
  zoom: 'M10.5 4a6.5 6.5 0 100 13 6.5 6.5 0 000-13zM15.5 15.5L20 20M10.5 8v5M8 10.5h5',
  share: 'M12 15V4M8 7.5L12 4l4 3.5M8 11H5v9h14v-9h-3',
  help: 'M9 9a3 3 0 115 2.2c-1.2 1-2 1.6-2 3.3M12 18v.2',
};

export type IconName = keyof typeof PATHS;

/** A decoration: the button that holds it carries the name. */
export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}
