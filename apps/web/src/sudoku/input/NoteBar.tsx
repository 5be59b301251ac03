import './note-bar.css';
import { fullNotes } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { announce } from '../../frame/messages.ts';
import { changeSettings, type Settings, settings } from '../../storage/settings.ts';
import { controls, session } from '../play/game.ts';
import { OrSum } from '../play/OrSum.tsx';

type Style = Settings['noteStyle'];

/** `dots` draws a cell with such notes, on a square of 16. */
const STYLES = {
  grid: {
    name: 'Grid',
    about: 'Each digit in its place.',
    dots: 'M5 5h0M11 5h0M8 8h0M5 11h0M8 11h0',
    next: 'centre',
  },
  centre: { name: 'Centre', about: 'What a cell can hold.', dots: 'M5 8h0M8 8h0M11 8h0', next: 'corner' },
  corner: {
    name: 'Corner',
    about: 'Where a digit can go.',
    dots: 'M5 5h0M11 5h0M5 11h0M11 11h0',
    next: 'grid',
  },
} as const;

const ALL_DOTS = [5, 8, 11].map((y) => `M5 ${y}h0M8 ${y}h0M11 ${y}h0`).join('');

function choose(noteStyle: Style): void {
  changeSettings({ noteStyle });
  announce(`${STYLES[noteStyle].name} notes. ${STYLES[noteStyle].about}`);
}

/** Writes every candidate as a note: in the selected cells if there are several, or else everywhere. */
export function fillNotes(): void {
  controls.takeBackClick();
  const [state, selected] = [session.state.value, controls.selected.value];
  controls.play(
    { type: 'fill', notes: fullNotes(state, selected.length > 1 ? selected : undefined) },
    'Notes filled in.',
  );
  if (session.state.value === state) announce('Every candidate is noted already.');
  else session.noteHelp('notes');
}

function Key({ name, dots, ...button }: { name: string; dots: string } & JSX.IntrinsicElements['button']): JSX.Element {
  return (
    <button type="button" class="tool note-key" {...button}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <rect x={1.5} y={1.5} width={13} height={13} rx={2.5} />
        <path d={dots} />
      </svg>
      {name}
    </button>
  );
}

/** The styles of note and Fill, for the line above the keypad. With no line, one key goes through the styles. */
export function NoteBar({ room }: { room: 'line' | 'half' | 'key' }): JSX.Element {
  const chosen = settings.value.noteStyle;
  const { name, dots, about, next } = STYLES[chosen];
  if (room === 'key') return <Key name={name} dots={dots} title="Change where notes go" onClick={() => choose(next)} />;
  return (
    <>
      {room === 'line' && (
        <p>
          <OrSum>{about}</OrSum>
        </p>
      )}
      <div class="note-bar" role="group" aria-label="Where notes go" inert={session.paused.value}>
        {(Object.keys(STYLES) as Style[]).map((style) => (
          <Key
            key={style}
            name={STYLES[style].name}
            dots={STYLES[style].dots}
            aria-pressed={style === chosen}
            onClick={() => choose(style)}
          />
        ))}
        <Key name="Fill" dots={ALL_DOTS} title="Write every candidate as a note" onClick={fillNotes} />
      </div>
    </>
  );
}
