// The code for setters' drawings and fog is fetched with the first puzzle that has any.
import type { SudokuState, Variant } from '@deduce/core/sudoku';
import { signal } from '@preact/signals';
import { attempt } from '../../frame/messages.ts';

type Code = typeof import('./extras-code.ts');

const code = signal<Code>();

async function load(): Promise<void> {
  const { drawnOn, shapesOf, sightOf } = await import('./extras-code.ts');
  code.value = { drawnOn, shapesOf, sightOf };
}

/** That code, if a variant needs it and it has come. Whoever asks too soon is asked to draw again. */
export function extrasFor({ about }: Variant): Code | undefined {
  if (!(about?.drawings ?? about?.fog ?? about?.hidden)) return undefined;
  if (!code.value) attempt(load());
  return code.value;
}

/** What the player sees of a game. Until its fog can be worked out, that is no given and no rule. */
export function seen(state: SudokuState): SudokuState {
  const { variant } = state;
  if (!variant.about?.fog) return state;
  return extrasFor(variant)?.sightOf(state) ?? { ...state, variant: { ...variant, rules: [] } };
}
