import type { JSX } from 'preact';
import { Icon } from '../../ui/Icon.tsx';
import { Peg } from '../board/Pegs.tsx';
import { session } from '../game.ts';
import { keysBelow } from '../Keypad.tsx';
import { cursor } from './draft.ts';

/** The guess being typed. With AutoScan, `possible` has each position's digits as bits. */
export function Slots({ possible }: { possible?: readonly number[] }): JSX.Element {
  const { draft, held, settings } = session.state.value;
  const keys = keysBelow(settings.symbols);
  return (
    <div class="slots" role="group" aria-label="Your guess" data-board>
      {draft.map((digit, position) => {
        const open = possible && keys.filter((each) => possible[position] & (1 << each));
        const name = [
          `position ${position + 1}`,
          digit ?? 'blank',
          ...(held[position] ? ['held'] : []),
          ...(open ? [`possible ${open.toSorted((a, b) => a - b).join(' ')}`] : []),
        ];
        return (
          <button
            key={position}
            type="button"
            tabIndex={position === Math.min(cursor.value, draft.length - 1) ? 0 : -1}
            aria-label={name.join(', ')}
            aria-current={cursor.value === position}
            onClick={() => (cursor.value = position)}
          >
            {digit !== null && <Peg digit={digit} position={position} />}
            {digit === null && open && (
              <span class="possible" aria-hidden="true">
                {keys.map((each) => (
                  <span key={each}>{open.includes(each) && each}</span>
                ))}
              </span>
            )}
            {held[position] && <Icon name="lock" />}
          </button>
        );
      })}
    </div>
  );
}
