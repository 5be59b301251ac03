import type { Code } from '@deduce/core/mastermind';
import type { JSX } from 'preact';
import { spoken } from './game.ts';

/** A code, as digits or, when the page says so, as coloured pegs that carry their digits. */
export function Pegs({ code }: { code: Code }): JSX.Element {
  return (
    <span class="pegs" role="img" aria-label={spoken(code)}>
      {code.map((digit, position) => (
        <span key={position} class="peg" data-digit={digit}>
          {digit}
        </span>
      ))}
    </span>
  );
}
