import { boxedVariant, CLASSIC, emptyGrid, MAX_SIZE, MIN_SIZE, ruleWords } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { warn } from '../../frame/messages.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { Switch } from '../../ui/Switch.tsx';
import { session } from '../play/game.ts';
import { workOn } from './Dock.tsx';
import { draft, draw, replaceDraft } from './draft.ts';
import { givens } from './givens.ts';
import { SWITCHED } from './rules.ts';

const SIZES = Array.from({ length: MAX_SIZE - MIN_SIZE + 1 }, (_, index) => MIN_SIZE + index);

/** The sorts of rule that the editor can change. */
const EDITABLE = new Set(['diagonal', 'windoku', 'jigsaw', 'killer']);

export function copyGame(): void {
  const state = session.state.value;
  if (state.variant.about?.hidden) return warn('A puzzle cannot be copied while its fog hides part of it.');
  replaceDraft(state, 'Puzzle copied.');
  givens.moveTo(0);
}

/** The size and the rules, the way to drawing regions and cages, and other beginnings. */
export function RulesDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { variant } = draft.state.value;
  const has = (rule: keyof typeof SWITCHED): boolean => variant.rules.some(({ type }) => type === rule);
  const switchOf = (rule: keyof typeof SWITCHED, label: string, about: string): JSX.Element => (
    <Switch
      label={label}
      about={about}
      on={has(rule)}
      onChange={(on) => draw({ type: 'switch', rule, on }, `${label} ${on ? 'on' : 'off'}.`)}
    />
  );
  const resize = (size: number): void => {
    const resized = boxedVariant(size, has('diagonal') ? SWITCHED.diagonal : []);
    replaceDraft({ givens: new Uint8Array(size * size), variant: resized }, `An empty grid of ${size} by ${size}.`);
    givens.select(0);
  };
  const closing = (act: () => void) => (): void => {
    onClose();
    // The dialog hands the focus back as it closes, and the board is to have it after that.
    setTimeout(act);
  };
  const others = ruleWords(variant).filter((word) => !EDITABLE.has(word));
  return (
    <Dialog title="Size and rules" onClose={onClose}>
      <label class="row sizing">
        <span class="spacer">
          Size <small>Another size empties the grid; Undo brings it back</small>
        </span>
        <select value={variant.size} onChange={({ currentTarget }) => resize(Number(currentTarget.value))}>
          {SIZES.map((size) => (
            <option key={size} value={size}>{`${size}×${size}`}</option>
          ))}
        </select>
      </label>
      {switchOf('diagonal', 'Diagonals', 'Each long diagonal holds each digit once')}
      {variant.size === 9 && switchOf('windoku', 'Windoku', 'So does each of four shaded windows')}
      {others.length > 0 && <small>These rules came with the puzzle, and stay as they are: {others.join(', ')}.</small>}
      <div class="choices">
        <Choice name="Draw regions" about="For a jigsaw" onClick={closing(() => workOn('regions'))} />
        <Choice name="Draw cages" about="For a killer" onClick={closing(() => workOn('cages'))} />
        <Choice name="From game" about="Copy the puzzle in play" onClick={closing(copyGame)} />
        <Choice
          name="Start afresh"
          about="An empty classic grid"
          onClick={closing(() => {
            replaceDraft({ variant: CLASSIC, givens: emptyGrid() }, 'Cleared.');
            givens.moveTo(0);
          })}
        />
      </div>
    </Dialog>
  );
}
