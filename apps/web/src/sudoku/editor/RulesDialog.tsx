import { boxedVariant, CLASSIC, emptyGrid, faultOf, MAX_SIZE, MIN_SIZE, type Rule, toolOf } from '@deduce/core/sudoku';
import type { JSX } from 'preact';
import { warn } from '../../frame/messages.ts';
import { Choice } from '../../ui/Choice.tsx';
import { Dialog } from '../../ui/Dialog.tsx';
import { wholeGame } from '../open/whole.ts';
import { session } from '../play/game.ts';
import { draft, replaceDraft } from './draft.ts';
import { givens } from './givens.ts';
import { usedTools, workOn } from './layers.ts';
import { Palette, ToolChoices } from './Palette.tsx';

const SIZES = Array.from({ length: MAX_SIZE - MIN_SIZE + 1 }, (_, index) => MIN_SIZE + index);

export function copyGame(): void {
  if (session.state.value.variant.about?.hidden)
    return warn('A puzzle cannot be copied while its fog hides part of it.');
  workOn('givens');
  replaceDraft(wholeGame(), 'Puzzle copied.');
  givens.moveTo(0);
}

/** An empty grid of another size keeps the words, and the switches that it can have. */
function resize(size: number): void {
  const { rules, about: { title, author, prose } = {} } = draft.state.value.variant;
  const kept = rules.filter((rule) => toolOf(rule.type).gesture === 'switch' && !faultOf(boxedVariant(size, [rule])));
  const variant = { ...boxedVariant(size, kept), about: { title, author, prose } };
  replaceDraft({ givens: new Uint8Array(size * size), variant }, `An empty grid of ${size} by ${size}.`);
  givens.select(0);
}

function startAfresh(): void {
  workOn('givens');
  replaceDraft({ variant: CLASSIC, givens: emptyGrid() }, 'Cleared.');
  givens.moveTo(0);
}

/** The size, the way to each tool, and other beginnings. */
export function RulesDialog({ onClose }: { onClose: () => void }): JSX.Element {
  const { variant } = draft.state.value;
  const closing = (act: () => void) => (): void => {
    onClose();
    // The dialog hands the focus back as it closes, and the board is to have it after that.
    setTimeout(act);
  };
  const pick = (type: Rule['type']): void => closing(() => workOn(type))();
  const used = usedTools();
  return (
    <Dialog title="Size and rules" onClose={onClose}>
      {used.length > 0 && (
        <div class="stack" role="group" aria-label="In this puzzle">
          <h3>In this puzzle</h3>
          <ToolChoices types={used} onPick={pick} />
        </div>
      )}
      <Palette onPick={pick}>
        <>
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
          <div class="choices">
            <Choice name="Draw regions" about="For a jigsaw" onClick={closing(() => workOn('regions'))} />
            <Choice name="From game" about="Copy the one in play" onClick={closing(copyGame)} />
            <Choice name="Clear the givens" about="Keep the rules" onClick={closing(() => givens.clear())} />
            <Choice name="Start afresh" about="An empty classic grid" onClick={closing(startAfresh)} />
          </div>
        </>
      </Palette>
    </Dialog>
  );
}
