import type { JSX } from 'preact';
import { cursor, session } from './game.ts';

const DIGITS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

/** The guess being typed. With AutoScan, `possible` has each position's digits as bits. */
export function Slots({ possible }: { possible?: readonly number[] }): JSX.Element {
  const { draft, held } = session.state.value;
  return (
    <div class="slots" role="group" aria-label="Your guess">
      {draft.map((digit, position) => {
        const open = possible && DIGITS.filter((each) => possible[position] & (1 << each));
        return (
          <div key={position} class="slot">
            <button
              type="button"
              data-board
              data-slot={position}
              aria-label={`position ${position + 1}, ${digit ?? 'blank'}${open ? `, possible ${open.join(' ')}` : ''}`}
              aria-current={cursor.value === position}
              onClick={() => (cursor.value = position)}
            >
              <span class="peg" data-digit={digit}>
                {digit}
              </span>
              {open && (
                <span class="possible" aria-hidden="true">
                  {DIGITS.slice(0, session.state.value.settings.symbols).map((each) => (
                    <span key={each}>{open.includes(each) && each}</span>
                  ))}
                </span>
              )}
            </button>
            <button
              type="button"
              class="hold"
              aria-label={`Hold position ${position + 1}`}
              aria-pressed={held[position]}
              onClick={() => session.play({ kind: 'hold', position })}
            >
              Hold
            </button>
          </div>
        );
      })}
    </div>
  );
}
