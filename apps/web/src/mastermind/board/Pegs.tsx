import type { Code } from '@deduce/core/mastermind';
import type { JSX } from 'preact';
import { spoken } from '../game.ts';

export function Peg({ digit, position }: { digit: number; position: number }): JSX.Element {
  return (
    <span class="peg" data-digit={digit} style={{ '--position': position }}>
      {digit}
    </span>
  );
}

/** A code, as pegs that carry their digits. */
export function Pegs({ code, label = spoken(code) }: { code: Code; label?: string }): JSX.Element {
  return (
    <span class="pegs" role="img" aria-label={label}>
      {code.map((digit, position) => (
        <Peg key={position} digit={digit} position={position} />
      ))}
    </span>
  );
}

/** The places of a code that is not there yet. */
export function Holes({ digits }: { digits: number }): JSX.Element {
  return (
    <span class="pegs" aria-hidden="true">
      {Array.from({ length: digits }, (_, position) => (
        <span key={position} class="hole" />
      ))}
    </span>
  );
}
