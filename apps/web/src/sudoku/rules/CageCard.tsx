import { capitalised } from '@deduce/core';
import { BLANK, type Combination, type DigitSet, digitsOf, hasDigit, ruleName, symbolOf } from '@deduce/core/sudoku';
import { computed, signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { Card } from '../../ui/Card.tsx';
import { controls, dialog, session } from '../play/game.ts';
import { fillingsAt } from './cage.ts';

/** `fits`: it has the digit of the selected cell, or that cell is blank. */
type Listed = Combination & { isCrossed: boolean; fits: boolean };

export const isCageOpen = signal(false);

export function written(digits: DigitSet, between: string = ''): string {
  return digitsOf(digits).map(symbolOf).join(between);
}

/** The cages of the cursor's cell while it is selected, and the combinations that each can still take. */
export const selectedCages = computed((): { name: string; combinations: Listed[] }[] => {
  const { geometry } = controls;
  const state = session.state.value;
  const cell = controls.selected.value.at(-1);
  if (cell === undefined || session.paused.value || geometry.isWon(state.grid)) return [];
  return fillingsAt(state, cell).map(({ cage: rule, sets }) => {
    // Its place among the rules in sight would change as fog lifts.
    const cage = session.history.value.states[0].variant.rules.indexOf(rule);
    const combinations = sets.map((digits) => ({
      cage,
      digits,
      isCrossed: state.crossed?.some((each) => each.cage === cage && each.digits === digits) ?? false,
      fits: state.grid[cell] === BLANK || hasDigit(digits, state.grid[cell]),
    }));
    return { name: capitalised(ruleName(rule, geometry)), combinations };
  });
});

function close(): void {
  isCageOpen.value = false;
}

function cross({ cage, digits, isCrossed }: Listed): void {
  controls.play(
    { type: 'cross', cage, digits },
    `${written(digits, ' ')} ${isCrossed ? 'brought back' : 'crossed off'}.`,
  );
}

/** The selected cage's combinations, as keys that cross them off. It follows the selection from cage to cage. */
export function CageCard(): JSX.Element | null {
  const cages = isCageOpen.value ? selectedCages.value : [];
  useEffect(() => (cages.length === 0 ? close() : undefined), [cages]);
  if (cages.length === 0) return null;
  return (
    <Card
      label="Combinations"
      title={cages.map(({ name }) => name).join(', ')}
      aside={
        <button type="button" class="quiet" onClick={() => (dialog.value = 'rules')}>
          Rules
        </button>
      }
      onClose={close}
    >
      {cages.map(({ name, combinations }, index) => (
        <div key={index} class="crossings" role="group" aria-label={name}>
          {combinations.map((each) => (
            <button
              key={each.digits}
              type="button"
              aria-label={`Cross off ${written(each.digits, ' ')}`}
              aria-pressed={each.isCrossed}
              onClick={() => cross(each)}
            >
              {written(each.digits)}
            </button>
          ))}
          {combinations.length === 0 && 'No combination is left.'}
        </div>
      ))}
      <small>Tap a combination to cross it off.</small>
    </Card>
  );
}
