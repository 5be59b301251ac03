import { counted } from '@deduce/core';
import './board.css';
import './pegs.css';
import type { ComponentChildren, JSX } from 'preact';
import { refusal, session } from '../game.ts';
import { isInColours, spoken, unit } from '../words.ts';
import { Holes, Pegs } from './Pegs.tsx';
import { Rounds, type RoundsProps } from './Rounds.tsx';

interface BoardProps extends RoundsProps {
  /** The words at the foot. Without any, the pins are explained there. */
  note?: ComponentChildren;
  /** Covers the note, as a refusal does. */
  warning?: string;
}

/** The secret, covered until the game is over, and what it may be. */
function Secret(): JSX.Element {
  const { clues, secret, settings, status } = session.state.value;
  const { digits, symbols, repeats, rounds } = settings;
  const code = status === 'won' ? clues[clues.length - 1].guess : status === 'lost' ? secret : null;
  return (
    <div class={`round secret ${status}`}>
      <span />
      {code === null ? <Holes digits={digits} /> : <Pegs code={code} label={`The secret, ${spoken(code)}`} />}
      <div class="terms">
        <p>
          {counted(digits, unit())}, {isInColours() ? '6 colours' : `0 to ${symbols - 1}`}
          <br />
          {counted(rounds, 'round')}
          {!repeats && ', no repeats'}
        </p>
      </div>
    </div>
  );
}

const LEGEND = (
  <>
    <i class="pin in" /> in place <i class="pin out" /> out of place
  </>
);

/** The secret, the rounds, and a foot for words, which is always there and of one height, so that they push nothing aside. */
export function Board({ note = LEGEND, warning, ...rounds }: BoardProps): JSX.Element {
  const { clues, settings, status } = session.state.value;
  const { digits } = settings;
  const playing = Number(status === 'playing');
  const rows = {
    '--played': clues.length || 1,
    '--playing': playing,
    '--coming': settings.rounds - clues.length - playing,
  };
  const problem = refusal.value || warning;
  return (
    <div class="code-board" style={{ '--digits': digits, '--pins': Math.ceil(digits / 2), ...rows }}>
      <Secret />
      <Rounds {...rounds} />
      <div class="board-foot">
        <p tabIndex={0} class={problem ? 'problem-text' : undefined}>
          {problem || note}
        </p>
      </div>
    </div>
  );
}
