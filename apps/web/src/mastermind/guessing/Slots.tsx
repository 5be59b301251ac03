import { isCrossed } from '@deduce/core/mastermind';
import type { JSX } from 'preact';
import { Icon } from '../../ui/Icon.tsx';
import { Peg } from '../board/Pegs.tsx';
import { session } from '../game.ts';
import { keysBelow } from '../Keypad.tsx';
import { isInColours, nameOf, spoken } from '../words.ts';
import { crossIn, crossing } from './crossing.ts';
import { cursor } from './draft.ts';

function pick(position: number): void {
  if (crossing.value === undefined) cursor.value = position;
  else crossIn(crossing.value.position === position ? undefined : position);
}

/** The guess being typed. A blank shows what is not crossed out, and with AutoScan only what is `possible`, as bits. */
export function Slots({ possible }: { possible?: readonly number[] }): JSX.Element {
  const state = session.state.value;
  const { draft, held, settings } = state;
  const keys = keysBelow(settings.symbols);
  const scope = crossing.value;
  return (
    <div class={scope ? 'slots crossing' : 'slots'} role="group" aria-label="Your guess" data-board>
      {draft.map((digit, position) => {
        const out = keys.filter((each) => isCrossed(state, each, position));
        const open = keys.filter((each) => !out.includes(each) && (possible?.[position] ?? -1) & (1 << each));
        const name = [
          `position ${position + 1}`,
          digit === null ? 'blank' : nameOf(digit),
          held[position] && 'held',
          possible && `possible ${spoken(open.toSorted((a, b) => a - b)) || 'none'}`,
          out.length > 0 && `crossed out ${spoken(out)}`,
        ];
        const showsOpen = scope !== undefined || (digit === null && (possible !== undefined || out.length > 0));
        return (
          <button
            key={position}
            type="button"
            tabIndex={position === Math.min(cursor.value, draft.length - 1) ? 0 : -1}
            // Its name changes with each key, and a press must not take it for another control.
            title={`Position ${position + 1}`}
            aria-label={name.filter(Boolean).join(', ')}
            aria-current={(scope ? (scope.position ?? position) : cursor.value) === position}
            onClick={() => pick(position)}
          >
            {showsOpen ? (
              <span class="possible" aria-hidden="true">
                {keys.map((each) => (
                  <span key={each}>{open.includes(each) && (isInColours() ? <Peg digit={each} /> : each)}</span>
                ))}
              </span>
            ) : (
              digit !== null && <Peg digit={digit} />
            )}
            {held[position] && <Icon name="lock" />}
          </button>
        );
      })}
    </div>
  );
}
