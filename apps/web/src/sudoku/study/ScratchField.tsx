import type { JSX } from 'preact';
import type { Drawing } from '../board/view.ts';
import { Field } from '../input/Field.tsx';
import { Sketch } from '../proof/Sketch.tsx';
import type { Walk } from '../proof/walk.ts';
import { candidatesOf, type Scratch } from './scratch.ts';

interface ScratchFieldProps {
  scratch: Scratch;
  /** The proof to draw on it. */
  walk?: Walk;
  drawing?: Drawing;
}

/** The board of a position under study. */
export function ScratchField({ scratch, walk, drawing }: ScratchFieldProps): JSX.Element {
  const state = scratch.game.state.value;
  return (
    <Field
      // What earlier steps ruled out is simply gone: crossed out, it would clutter every cell.
      state={{ ...state, struck: new Uint16Array(state.grid.length) }}
      controls={scratch}
      showsCandidates={false}
      candidates={scratch.manner.autoScan ? candidatesOf(state) : undefined}
      drawing={drawing}
    >
      {walk && <Sketch geometry={scratch.geometry} walk={walk} grid={state.grid} />}
    </Field>
  );
}
